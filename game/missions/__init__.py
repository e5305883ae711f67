"""Missions: whole scenarios, made from a budget and a seed."""
