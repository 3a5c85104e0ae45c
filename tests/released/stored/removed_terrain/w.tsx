<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Edits here are lost at the next bake. -->
<tileset version="1.8" name="w" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="32" columns="16">
 <image source="w.png" width="128" height="16" />
 <tile id="16" type="snow-transparent_m0" />
 <tile id="17" type="snow-transparent_m1" />
 <tile id="18" type="snow-transparent_m2" />
 <tile id="19" type="snow-transparent_m3" />
 <tile id="20" type="snow-transparent_m4" />
 <tile id="21" type="snow-transparent_m5" />
 <tile id="22" type="snow-transparent_m6" />
 <tile id="23" type="snow-transparent_m7" />
 <tile id="24" type="snow-transparent_m8" />
 <tile id="25" type="snow-transparent_m9" />
 <tile id="26" type="snow-transparent_m10" />
 <tile id="27" type="snow-transparent_m11" />
 <tile id="28" type="snow-transparent_m12" />
 <tile id="29" type="snow-transparent_m13" />
 <tile id="30" type="snow-transparent_m14" />
 <tile id="31" type="snow-transparent_m15" />
 <wangsets>
  <wangset name="corner16" type="corner" tile="-1">
   <wangcolor name="snow" color="#d2def4" tile="31" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="16" probability="1" />
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="17" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="18" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="19" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="21" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="22" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="26" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="28" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="30" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
