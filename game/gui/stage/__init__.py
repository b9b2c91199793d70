"""The house on screen: tiles, light, figures, and what is drawn over them."""
