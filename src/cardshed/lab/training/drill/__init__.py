"""First deals without house rules, at many tables at once, in numpy.

What may be played, what beats what and whose turn it is are looked up in charts, which the engine
fills in. Dealing, scoring and the features are done over for arrays, so a test plays the same deals
on the engine, and compares every outcome and every byte that a network sees.
"""
