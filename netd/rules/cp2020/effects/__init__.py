"""What programs do: the words of the catalogue, each with the function that carries it out."""
