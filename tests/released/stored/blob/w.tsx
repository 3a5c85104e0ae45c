<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Edits here are lost at the next bake. -->
<tileset version="1.8" name="w" tilewidth="12" tileheight="12" spacing="0" margin="0" tilecount="105" columns="21">
 <image source="w.png" width="256" height="64" />
 <tile id="0" type="grass-dirt_m0" probability="0" />
 <tile id="1" type="grass-dirt_m1" />
 <tile id="2" type="grass-dirt_m4" />
 <tile id="3" type="grass-dirt_m5" />
 <tile id="4" type="grass-dirt_m7" />
 <tile id="5" type="grass-dirt_m16" />
 <tile id="6" type="grass-dirt_m17" />
 <tile id="7" type="grass-dirt_m20" />
 <tile id="8" type="grass-dirt_m21" />
 <tile id="9" type="grass-dirt_m23" />
 <tile id="10" type="grass-dirt_m28" />
 <tile id="11" type="grass-dirt_m29" />
 <tile id="12" type="grass-dirt_m31" />
 <tile id="13" type="grass-dirt_m64" />
 <tile id="14" type="grass-dirt_m65" />
 <tile id="15" type="grass-dirt_m68" />
 <tile id="21" type="grass-dirt_m69" />
 <tile id="22" type="grass-dirt_m71" />
 <tile id="23" type="grass-dirt_m80" />
 <tile id="24" type="grass-dirt_m81" />
 <tile id="25" type="grass-dirt_m84" />
 <tile id="26" type="grass-dirt_m85" />
 <tile id="27" type="grass-dirt_m87" />
 <tile id="28" type="grass-dirt_m92" />
 <tile id="29" type="grass-dirt_m93" />
 <tile id="30" type="grass-dirt_m95" />
 <tile id="31" type="grass-dirt_m112" />
 <tile id="32" type="grass-dirt_m113" />
 <tile id="33" type="grass-dirt_m116" />
 <tile id="34" type="grass-dirt_m117" />
 <tile id="35" type="grass-dirt_m119" />
 <tile id="36" type="grass-dirt_m124" />
 <tile id="42" type="grass-dirt_m125" />
 <tile id="43" type="grass-dirt_m127" />
 <tile id="44" type="grass-dirt_m193" />
 <tile id="45" type="grass-dirt_m197" />
 <tile id="46" type="grass-dirt_m199" />
 <tile id="47" type="grass-dirt_m209" />
 <tile id="48" type="grass-dirt_m213" />
 <tile id="49" type="grass-dirt_m215" />
 <tile id="50" type="grass-dirt_m221" />
 <tile id="51" type="grass-dirt_m223" />
 <tile id="52" type="grass-dirt_m241" />
 <tile id="53" type="grass-dirt_m245" />
 <tile id="54" type="grass-dirt_m247" />
 <tile id="55" type="grass-dirt_m253" />
 <tile id="56" type="grass-dirt_m255" probability="0.5" />
 <tile id="57" type="grass-dirt_base" />
 <tile id="63" type="grass-dirt_m255_v1" probability="0.5" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="grass" color="#4f9a3f" tile="56" probability="1" />
   <wangcolor name="dirt" color="#946444" tile="57" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="3" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="4" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="6" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="7" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="8" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="9" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="10" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="11" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="12" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="13" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="14" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="15" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="21" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="22" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="23" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="24" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="25" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="26" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="27" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="28" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="29" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="30" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="31" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="32" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="33" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="34" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="35" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="36" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="42" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="43" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="44" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="45" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="46" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="47" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="48" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="49" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="50" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="52" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="53" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="54" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="55" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="57" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
