title: Eine neue Spirale
