"""The long test campaigns, one module each. scripts/campaign runs them."""
