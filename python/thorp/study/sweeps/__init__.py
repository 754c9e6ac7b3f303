"""Studies of many points in a space of parameters: sweeps, sensitivity and calibration."""
