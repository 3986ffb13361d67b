needs-points =
    { $name } braucht { $bound ->
        [less] höchstens { $points }
       *[more] mindestens { $points }
        [just] { $points }
    }{ $prize ->
       *[win] { " " }zum Sieg.
        [pot] { " " }für den Pott.
        [pass] , um { $rival } zu schlagen.
        [finish] { " " }bis ins Ziel.
    }
needs-hand = { $name } muss das schlagen: { $hand }.
needs-outright = { $name } braucht { $points }, das gewinnt sofort.
needs-to-bank =
    { $prize ->
       *[win] { $name } kann jetzt sichern und gewinnen!
        [pot] { $name } kann jetzt sichern und den Pott holen!
        [pass] { $name } kann jetzt sichern und { $rival } schlagen.
        [finish] { $name } kann jetzt sichern und das Ziel erreichen.
    }
needs-nothing =
    { $prize ->
       *[win] { $name } gewinnt auf jeden Fall!
        [pot] { $name } holt auf jeden Fall den Pott!
        [pass] { $name } schlägt { $rival } auf jeden Fall.
        [finish] { $name } kommt auf jeden Fall ins Ziel.
    }
needs-too-much = { $name } kann { $rival } nicht mehr einholen.
needs-tie =
    { $tie ->
        [rolloff] Bei { $points } gibt es ein Stechen.
        [carry] Bei { $points } bleibt der Pott stehen.
        [share] Bei { $points } wird der Sieg geteilt.
       *[level] Bei { $points } ist Gleichstand.
        [loses] Gleichstand reicht nicht.
    }
needs-a-tie =
    { $tie ->
        [rolloff] { $name } braucht { $score } für ein Stechen.
        [carry] { $name } braucht { $score }, damit der Pott stehen bleibt.
        [share] { $name } braucht { $score } für einen geteilten Sieg.
       *[level] { $name } braucht { $score }, um mit { $rival } gleichzuziehen.
    }
