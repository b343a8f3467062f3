# This seed is public. `release` replaces it with a private one.
seed: hanamaru-published-seed
