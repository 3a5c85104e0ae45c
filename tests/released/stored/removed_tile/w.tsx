<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Edits here are lost at the next bake. -->
<tileset version="1.8" name="w" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="13" columns="13">
 <image source="w.png" width="104" height="8" />
 <tile id="0" type="stone" probability="0.5" />
 <tile id="1" type="stone_v1" probability="0.5" />
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="166" />
   <frame tileid="5" duration="167" />
   <frame tileid="6" duration="167" />
   <frame tileid="7" duration="167" />
  </animation>
 </tile>
 <tile id="12" type="dirt" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="stone" color="#6e6f80" tile="0" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
