//! A Python extension, built into a wheel.
