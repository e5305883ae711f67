"""The screens of a cruise: its chart, battles, prizes, ports, log and ending."""
