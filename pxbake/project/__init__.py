"""`pxbake build`: a spec's sheets and all its levels, of which only what has changed is made again."""
