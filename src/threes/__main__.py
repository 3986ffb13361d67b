import sys

from threes.cli import main

sys.exit(main())
