<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: 0915073f -->
<tileset version="1.8" name="world_props" tilewidth="90" tileheight="83" spacing="0" margin="0" tilecount="35" columns="0" objectalignment="bottomleft">
 <tile id="0" type="pirate_face_talk">
  <animation>
   <frame tileid="0" duration="125" />
   <frame tileid="4" duration="125" />
   <frame tileid="8" duration="125" />
   <frame tileid="12" duration="125" />
  </animation>
  <image source="world_props/0.png" width="64" height="64" />
 </tile>
 <tile id="4" probability="0">
  <image source="world_props/4.png" width="64" height="64" />
 </tile>
 <tile id="8" probability="0">
  <image source="world_props/8.png" width="64" height="64" />
 </tile>
 <tile id="12" probability="0">
  <image source="world_props/12.png" width="64" height="64" />
 </tile>
 <tile id="16" type="house">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="40" width="56" height="24" />
  </objectgroup>
  <image source="world_props/16.png" width="90" height="83" />
 </tile>
 <tile id="22" type="oak" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/22.png" width="68" height="62" />
 </tile>
 <tile id="27" type="oak_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="20" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/27.png" width="68" height="62" />
 </tile>
 <tile id="32" type="palm">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="21" y="42" width="10" height="6" />
  </objectgroup>
  <image source="world_props/32.png" width="68" height="62" />
 </tile>
 <tile id="37" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/37.png" width="25" height="22" />
 </tile>
 <tile id="39" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="2" width="14" height="18" />
  </objectgroup>
  <image source="world_props/39.png" width="27" height="26" />
 </tile>
 <tile id="62" type="key">
  <image source="world_props/62.png" width="25" height="22" />
 </tile>
 <tile id="165" type="beacon">
  <animation>
   <frame tileid="165" duration="125" />
   <frame tileid="168" duration="125" />
   <frame tileid="171" duration="125" />
   <frame tileid="174" duration="125" />
   <frame tileid="177" duration="125" />
   <frame tileid="180" duration="125" />
   <frame tileid="183" duration="125" />
   <frame tileid="186" duration="125" />
  </animation>
  <image source="world_props/165.png" width="40" height="43" />
 </tile>
 <tile id="168" probability="0">
  <image source="world_props/168.png" width="40" height="43" />
 </tile>
 <tile id="171" probability="0">
  <image source="world_props/171.png" width="40" height="43" />
 </tile>
 <tile id="174" probability="0">
  <image source="world_props/174.png" width="40" height="43" />
 </tile>
 <tile id="177" probability="0">
  <image source="world_props/177.png" width="40" height="43" />
 </tile>
 <tile id="180" probability="0">
  <image source="world_props/180.png" width="40" height="43" />
 </tile>
 <tile id="183" probability="0">
  <image source="world_props/183.png" width="40" height="43" />
 </tile>
 <tile id="186" probability="0">
  <image source="world_props/186.png" width="40" height="43" />
 </tile>
 <tile id="190" type="heart">
  <properties>
   <property name="heals" type="int" value="2" />
  </properties>
  <image source="world_props/190.png" width="25" height="22" />
 </tile>
 <tile id="318" type="door">
  <image source="world_props/318.png" width="24" height="26" />
 </tile>
 <tile id="342" type="adventurer_idle_down">
  <animation>
   <frame tileid="342" duration="250" />
   <frame tileid="347" duration="250" />
   <frame tileid="352" duration="250" />
   <frame tileid="357" duration="250" />
  </animation>
  <image source="world_props/342.png" width="68" height="62" />
 </tile>
 <tile id="347" probability="0">
  <image source="world_props/347.png" width="68" height="62" />
 </tile>
 <tile id="352" probability="0">
  <image source="world_props/352.png" width="68" height="62" />
 </tile>
 <tile id="357" probability="0">
  <image source="world_props/357.png" width="68" height="62" />
 </tile>
 <tile id="1856" type="slime_idle_down">
  <animation>
   <frame tileid="1856" duration="167" />
   <frame tileid="1861" duration="167" />
   <frame tileid="1866" duration="167" />
   <frame tileid="1871" duration="167" />
   <frame tileid="1876" duration="167" />
   <frame tileid="1881" duration="167" />
  </animation>
  <image source="world_props/1856.png" width="67" height="58" />
 </tile>
 <tile id="1861" probability="0">
  <image source="world_props/1861.png" width="67" height="58" />
 </tile>
 <tile id="1866" probability="0">
  <image source="world_props/1866.png" width="67" height="58" />
 </tile>
 <tile id="1871" probability="0">
  <image source="world_props/1871.png" width="67" height="58" />
 </tile>
 <tile id="1876" probability="0">
  <image source="world_props/1876.png" width="67" height="58" />
 </tile>
 <tile id="1881" probability="0">
  <image source="world_props/1881.png" width="67" height="58" />
 </tile>
 <tile id="3904" type="pirate_idle_down">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="says" value="Slimes in my cellar, and the key is down there with them. Would you?" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="21" y="33" width="10" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="3904" duration="250" />
   <frame tileid="3909" duration="250" />
   <frame tileid="3914" duration="250" />
   <frame tileid="3919" duration="250" />
  </animation>
  <image source="world_props/3904.png" width="68" height="62" />
 </tile>
 <tile id="3909" probability="0">
  <image source="world_props/3909.png" width="68" height="62" />
 </tile>
 <tile id="3914" probability="0">
  <image source="world_props/3914.png" width="68" height="62" />
 </tile>
 <tile id="3919" probability="0">
  <image source="world_props/3919.png" width="68" height="62" />
 </tile>
</tileset>
