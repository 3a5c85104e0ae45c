"""`pxbake build`: a spec's sheets and all its levels, of which only what has changed is made again."""

# Beside the spec: what one build leaves for the next.
FOLDER = ".pxbake"
