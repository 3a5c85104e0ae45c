"""Flames, by the method of o_healer's 2010 sketch: draw the sources, blur, cool with rising noise, scroll."""
