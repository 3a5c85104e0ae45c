<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: 5e9b69d0 -->
<tileset version="1.8" name="world_props" tilewidth="98" tileheight="96" tilecount="53" columns="0">
 <tile id="0" type="house">
  <image source="world_props/0.png" width="64" height="64" />
 </tile>
 <tile id="4" type="tower">
  <image source="world_props/4.png" width="48" height="96" />
 </tile>
 <tile id="7" type="oak" probability="0.5">
  <image source="world_props/7.png" width="48" height="48" />
 </tile>
 <tile id="10" type="oak_v1" probability="0.5">
  <image source="world_props/10.png" width="48" height="48" />
 </tile>
 <tile id="13" type="pine" probability="0.5">
  <image source="world_props/13.png" width="40" height="48" />
 </tile>
 <tile id="16" type="pine_v1" probability="0.5">
  <image source="world_props/16.png" width="40" height="48" />
 </tile>
 <tile id="19" type="bush" probability="0.5">
  <image source="world_props/19.png" width="24" height="18" />
 </tile>
 <tile id="21" type="bush_v1" probability="0.5">
  <image source="world_props/21.png" width="24" height="18" />
 </tile>
 <tile id="23" type="flowers" probability="0.333333">
  <image source="world_props/23.png" width="16" height="16" />
 </tile>
 <tile id="24" type="flowers_v1" probability="0.333333">
  <image source="world_props/24.png" width="16" height="16" />
 </tile>
 <tile id="25" type="flowers_v2" probability="0.333333">
  <image source="world_props/25.png" width="16" height="16" />
 </tile>
 <tile id="26" type="tall_grass" probability="0.5">
  <image source="world_props/26.png" width="16" height="16" />
 </tile>
 <tile id="27" type="tall_grass_v1" probability="0.5">
  <image source="world_props/27.png" width="16" height="16" />
 </tile>
 <tile id="28" type="weed">
  <image source="world_props/28.png" width="16" height="16" />
 </tile>
 <tile id="29" type="depths">
  <image source="world_props/29.png" width="98" height="33" />
 </tile>
 <tile id="36" type="cave_mouth">
  <image source="world_props/36.png" width="40" height="40" />
 </tile>
 <tile id="39" type="sign">
  <image source="world_props/39.png" width="18" height="18" />
 </tile>
 <tile id="41" type="coin">
  <animation>
   <frame tileid="41" duration="125" />
   <frame tileid="42" duration="125" />
   <frame tileid="43" duration="125" />
   <frame tileid="44" duration="125" />
   <frame tileid="45" duration="125" />
   <frame tileid="46" duration="125" />
   <frame tileid="47" duration="125" />
   <frame tileid="48" duration="125" />
  </animation>
  <image source="world_props/41.png" width="16" height="16" />
 </tile>
 <tile id="42" probability="0">
  <image source="world_props/42.png" width="16" height="16" />
 </tile>
 <tile id="43" probability="0">
  <image source="world_props/43.png" width="16" height="16" />
 </tile>
 <tile id="44" probability="0">
  <image source="world_props/44.png" width="16" height="16" />
 </tile>
 <tile id="45" probability="0">
  <image source="world_props/45.png" width="16" height="16" />
 </tile>
 <tile id="46" probability="0">
  <image source="world_props/46.png" width="16" height="16" />
 </tile>
 <tile id="47" probability="0">
  <image source="world_props/47.png" width="16" height="16" />
 </tile>
 <tile id="48" probability="0">
  <image source="world_props/48.png" width="16" height="16" />
 </tile>
 <tile id="49" type="crate">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="17" />
  </objectgroup>
  <image source="world_props/49.png" width="16" height="18" />
 </tile>
 <tile id="50" type="chest">
  <image source="world_props/50.png" width="18" height="18" />
 </tile>
 <tile id="52" type="hoard">
  <image source="world_props/52.png" width="30" height="18" />
 </tile>
 <tile id="54" type="crystals" probability="0.5">
  <image source="world_props/54.png" width="24" height="24" />
 </tile>
 <tile id="56" type="crystals_v1" probability="0.5">
  <image source="world_props/56.png" width="24" height="24" />
 </tile>
 <tile id="58" type="mushrooms">
  <image source="world_props/58.png" width="20" height="16" />
 </tile>
 <tile id="60" type="lit_bricks">
  <image source="world_props/60.png" width="64" height="48" />
 </tile>
 <tile id="87" type="buried" probability="0.333333">
  <image source="world_props/87.png" width="16" height="16" />
 </tile>
 <tile id="88" type="buried_v1" probability="0.333333">
  <image source="world_props/88.png" width="16" height="16" />
 </tile>
 <tile id="89" type="buried_v2" probability="0.333333">
  <image source="world_props/89.png" width="16" height="16" />
 </tile>
 <tile id="90" type="stalactites" probability="0.333333">
  <image source="world_props/90.png" width="18" height="26" />
 </tile>
 <tile id="92" type="hero">
  <image source="world_props/92.png" width="16" height="20" />
 </tile>
 <tile id="105" type="bracket">
  <animation>
   <frame tileid="105" duration="125" />
   <frame tileid="106" duration="125" />
   <frame tileid="107" duration="125" />
   <frame tileid="108" duration="125" />
   <frame tileid="109" duration="125" />
   <frame tileid="110" duration="125" />
   <frame tileid="111" duration="125" />
   <frame tileid="112" duration="125" />
  </animation>
  <image source="world_props/105.png" width="16" height="16" />
 </tile>
 <tile id="106" probability="0">
  <image source="world_props/106.png" width="16" height="16" />
 </tile>
 <tile id="107" probability="0">
  <image source="world_props/107.png" width="16" height="16" />
 </tile>
 <tile id="108" probability="0">
  <image source="world_props/108.png" width="16" height="16" />
 </tile>
 <tile id="109" probability="0">
  <image source="world_props/109.png" width="16" height="16" />
 </tile>
 <tile id="110" probability="0">
  <image source="world_props/110.png" width="16" height="16" />
 </tile>
 <tile id="111" probability="0">
  <image source="world_props/111.png" width="16" height="16" />
 </tile>
 <tile id="112" probability="0">
  <image source="world_props/112.png" width="16" height="16" />
 </tile>
 <tile id="122" type="stalactites_v1" probability="0.333333">
  <image source="world_props/122.png" width="18" height="26" />
 </tile>
 <tile id="147" type="stalactites_v2" probability="0.333333">
  <image source="world_props/147.png" width="18" height="26" />
 </tile>
 <tile id="149" type="creeper" probability="0.5">
  <image source="world_props/149.png" width="18" height="32" />
 </tile>
 <tile id="151" type="creeper_v1" probability="0.5">
  <image source="world_props/151.png" width="18" height="32" />
 </tile>
 <tile id="167" type="blob">
  <animation>
   <frame tileid="167" duration="250" />
   <frame tileid="169" duration="250" />
   <frame tileid="171" duration="250" />
   <frame tileid="173" duration="250" />
  </animation>
  <image source="world_props/167.png" width="20" height="16" />
 </tile>
 <tile id="169" probability="0">
  <image source="world_props/169.png" width="20" height="16" />
 </tile>
 <tile id="171" probability="0">
  <image source="world_props/171.png" width="20" height="16" />
 </tile>
 <tile id="173" probability="0">
  <image source="world_props/173.png" width="20" height="16" />
 </tile>
</tileset>
