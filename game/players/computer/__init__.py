"""The computer opponent. `player.decide` answers any question, from a view and a seed alone.

It judges in points (V3). Its estimates only rank choices that the rules have already allowed.
"""
