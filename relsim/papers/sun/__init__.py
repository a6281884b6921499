"""Sun et al. 2013: the bootstrap, and the similarity that is fused from it."""
