from game.core.spelling import advice, nearest


def test_the_nearest_word_ignores_case():
    assert nearest("ROUGE", ["Rogue", "Mage"]) == "Rogue"
    assert nearest("plumber", ["Rogue", "Mage"]) is None


def test_advice_guesses_or_else_lists():
    assert advice("rouge", ["rogue", "bard"]) == "Did you mean rogue?"
    assert advice("x", ["rogue", "bard"]) == "Use one of: rogue, bard."
