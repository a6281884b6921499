"""The thesaurus, word vectors, the fused score and senses."""
