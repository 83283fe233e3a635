"""Many tables at once, as numpy arrays, since one at a time is far too slow to train on.

The engine still deals, scores and says what beats what. The order of turns and the assembly of
`bots.features` are repeated here, and the tests hold both to the originals, byte for byte.
"""
