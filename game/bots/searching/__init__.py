"""The searching bot: the careful bot, with searches in place of its rules of thumb.

It works out what may lie face down (`guesses`), plays the `night` forward to see when the alarm and
the police should come, and searches the tree of `pushes`, each room's `hauls`, and the `tours`
that fit.
"""
