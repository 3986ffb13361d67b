"""These routes import the history only once they are asked, so that tables start quickly."""

from threes.web.history import files, games, players
from threes.web.routing import Routes

routes = Routes()
for module in (games, files, players):
    routes.include(module.routes)
