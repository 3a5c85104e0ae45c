<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: dea0d588 -->
<tileset version="1.8" name="world_props" tilewidth="64" tileheight="64" spacing="0" margin="0" tilecount="22" columns="0" objectalignment="bottomleft">
 <tile id="0" type="house">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="40" width="56" height="24" />
  </objectgroup>
  <image source="world_props/0.png" width="64" height="64" />
 </tile>
 <tile id="4" type="oak" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/4.png" width="48" height="48" />
 </tile>
 <tile id="7" type="oak_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/7.png" width="48" height="48" />
 </tile>
 <tile id="10" type="palm">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="19" y="42" width="10" height="6" />
  </objectgroup>
  <image source="world_props/10.png" width="48" height="48" />
 </tile>
 <tile id="13" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/13.png" width="16" height="16" />
 </tile>
 <tile id="14" type="beacon">
  <animation>
   <frame tileid="14" duration="62" />
   <frame tileid="16" duration="62" />
   <frame tileid="18" duration="62" />
   <frame tileid="20" duration="62" />
   <frame tileid="22" duration="62" />
   <frame tileid="24" duration="62" />
   <frame tileid="26" duration="62" />
   <frame tileid="28" duration="62" />
   <frame tileid="30" duration="62" />
   <frame tileid="32" duration="62" />
   <frame tileid="34" duration="62" />
   <frame tileid="36" duration="62" />
   <frame tileid="38" duration="62" />
   <frame tileid="40" duration="62" />
   <frame tileid="42" duration="62" />
   <frame tileid="44" duration="62" />
  </animation>
  <image source="world_props/14.png" width="32" height="32" />
 </tile>
 <tile id="16" probability="0">
  <image source="world_props/16.png" width="32" height="32" />
 </tile>
 <tile id="18" probability="0">
  <image source="world_props/18.png" width="32" height="32" />
 </tile>
 <tile id="20" probability="0">
  <image source="world_props/20.png" width="32" height="32" />
 </tile>
 <tile id="22" probability="0">
  <image source="world_props/22.png" width="32" height="32" />
 </tile>
 <tile id="24" probability="0">
  <image source="world_props/24.png" width="32" height="32" />
 </tile>
 <tile id="26" probability="0">
  <image source="world_props/26.png" width="32" height="32" />
 </tile>
 <tile id="28" probability="0">
  <image source="world_props/28.png" width="32" height="32" />
 </tile>
 <tile id="30" probability="0">
  <image source="world_props/30.png" width="32" height="32" />
 </tile>
 <tile id="32" probability="0">
  <image source="world_props/32.png" width="32" height="32" />
 </tile>
 <tile id="34" probability="0">
  <image source="world_props/34.png" width="32" height="32" />
 </tile>
 <tile id="36" probability="0">
  <image source="world_props/36.png" width="32" height="32" />
 </tile>
 <tile id="38" probability="0">
  <image source="world_props/38.png" width="32" height="32" />
 </tile>
 <tile id="40" probability="0">
  <image source="world_props/40.png" width="32" height="32" />
 </tile>
 <tile id="42" probability="0">
  <image source="world_props/42.png" width="32" height="32" />
 </tile>
 <tile id="44" probability="0">
  <image source="world_props/44.png" width="32" height="32" />
 </tile>
 <tile id="46" type="hero">
  <image source="world_props/46.png" width="16" height="20" />
 </tile>
</tileset>
