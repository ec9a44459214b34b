"""Which language each reader gets, and the catalogues behind them."""
