"""What every stage shares: diagnostics, values, lengths, geometry, expressions and guarded files."""
