"""The built-in materials. This file makes the folder install as `pxbake.materials`."""
