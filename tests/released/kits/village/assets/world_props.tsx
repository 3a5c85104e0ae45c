<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: c5b926c5 -->
<tileset version="1.8" name="world_props" tilewidth="96" tileheight="96" tilecount="52" columns="0">
 <tile id="0" type="house">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="40" width="56" height="24" />
  </objectgroup>
  <image source="world_props/0.png" width="64" height="64" />
 </tile>
 <tile id="4" type="inn">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="40" width="88" height="40" />
  </objectgroup>
  <image source="world_props/4.png" width="96" height="80" />
 </tile>
 <tile id="10" type="cottage">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="40" width="56" height="24" />
  </objectgroup>
  <image source="world_props/10.png" width="64" height="64" />
 </tile>
 <tile id="14" type="tower">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="64" width="36" height="32" />
  </objectgroup>
  <image source="world_props/14.png" width="48" height="96" />
 </tile>
 <tile id="17" type="windmill">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="17,62 47,62 49,80 15,80" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="125" />
   <frame tileid="21" duration="125" />
   <frame tileid="25" duration="125" />
   <frame tileid="29" duration="125" />
   <frame tileid="33" duration="125" />
   <frame tileid="37" duration="125" />
   <frame tileid="41" duration="125" />
   <frame tileid="45" duration="125" />
  </animation>
  <image source="world_props/17.png" width="64" height="80" />
 </tile>
 <tile id="21" probability="0">
  <image source="world_props/21.png" width="64" height="80" />
 </tile>
 <tile id="25" probability="0">
  <image source="world_props/25.png" width="64" height="80" />
 </tile>
 <tile id="29" probability="0">
  <image source="world_props/29.png" width="64" height="80" />
 </tile>
 <tile id="33" probability="0">
  <image source="world_props/33.png" width="64" height="80" />
 </tile>
 <tile id="37" probability="0">
  <image source="world_props/37.png" width="64" height="80" />
 </tile>
 <tile id="41" probability="0">
  <image source="world_props/41.png" width="64" height="80" />
 </tile>
 <tile id="45" probability="0">
  <image source="world_props/45.png" width="64" height="80" />
 </tile>
 <tile id="49" type="well">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="24" height="14" />
  </objectgroup>
  <image source="world_props/49.png" width="28" height="38" />
 </tile>
 <tile id="51" type="stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="23" width="32" height="13" />
  </objectgroup>
  <image source="world_props/51.png" width="36" height="36" />
 </tile>
 <tile id="54" type="lamp_post">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="29" width="8" height="5" />
  </objectgroup>
  <image source="world_props/54.png" width="16" height="34" />
 </tile>
 <tile id="55" type="oak" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/55.png" width="48" height="48" />
 </tile>
 <tile id="58" type="oak_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/58.png" width="48" height="48" />
 </tile>
 <tile id="61" type="cherry">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="18" y="40" width="12" height="8" />
  </objectgroup>
  <image source="world_props/61.png" width="48" height="48" />
 </tile>
 <tile id="241" type="pine" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="15" y="41" width="10" height="7" />
  </objectgroup>
  <image source="world_props/241.png" width="40" height="48" />
 </tile>
 <tile id="244" type="pine_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="15" y="41" width="10" height="7" />
  </objectgroup>
  <image source="world_props/244.png" width="40" height="48" />
 </tile>
 <tile id="247" type="bush" probability="0.5">
  <image source="world_props/247.png" width="24" height="18" />
 </tile>
 <tile id="249" type="bush_v1" probability="0.5">
  <image source="world_props/249.png" width="24" height="18" />
 </tile>
 <tile id="251" type="flowers" probability="0.25">
  <image source="world_props/251.png" width="16" height="16" />
 </tile>
 <tile id="252" type="flowers_v1" probability="0.25">
  <image source="world_props/252.png" width="16" height="16" />
 </tile>
 <tile id="253" type="flowers_v2" probability="0.25">
  <image source="world_props/253.png" width="16" height="16" />
 </tile>
 <tile id="254" type="flowers_v3" probability="0.25">
  <image source="world_props/254.png" width="16" height="16" />
 </tile>
 <tile id="255" type="tall_grass" probability="0.5">
  <image source="world_props/255.png" width="16" height="16" />
 </tile>
 <tile id="256" type="tall_grass_v1" probability="0.5">
  <image source="world_props/256.png" width="16" height="16" />
 </tile>
 <tile id="266" type="rock" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/266.png" width="16" height="16" />
 </tile>
 <tile id="267" type="rock_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/267.png" width="16" height="16" />
 </tile>
 <tile id="268" type="haystack">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="18" width="22" height="10" />
  </objectgroup>
  <image source="world_props/268.png" width="32" height="28" />
 </tile>
 <tile id="315" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="18" />
  </objectgroup>
  <image source="world_props/315.png" width="16" height="20" />
 </tile>
 <tile id="316" type="crate">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="17" />
  </objectgroup>
  <image source="world_props/316.png" width="16" height="18" />
 </tile>
 <tile id="317" type="trestle">
  <image source="world_props/317.png" width="48" height="88" />
 </tile>
 <tile id="320" type="wheat">
  <image source="world_props/320.png" width="92" height="70" />
 </tile>
 <tile id="326" type="pier">
  <image source="world_props/326.png" width="48" height="72" />
 </tile>
 <tile id="329" type="boat">
  <image source="world_props/329.png" width="48" height="48" />
 </tile>
 <tile id="337" type="cascade">
  <animation>
   <frame tileid="337" duration="125" />
   <frame tileid="340" duration="125" />
   <frame tileid="343" duration="125" />
   <frame tileid="346" duration="125" />
  </animation>
  <image source="world_props/337.png" width="38" height="48" />
 </tile>
 <tile id="340" probability="0">
  <image source="world_props/340.png" width="38" height="48" />
 </tile>
 <tile id="343" probability="0">
  <image source="world_props/343.png" width="38" height="48" />
 </tile>
 <tile id="346" probability="0">
  <image source="world_props/346.png" width="38" height="48" />
 </tile>
 <tile id="349" type="sheep" probability="0.5">
  <image source="world_props/349.png" width="24" height="16" />
 </tile>
 <tile id="351" type="sheep_v1" probability="0.5">
  <image source="world_props/351.png" width="24" height="16" />
 </tile>
 <tile id="353" type="hero">
  <image source="world_props/353.png" width="16" height="20" />
 </tile>
 <tile id="354" type="lilies" probability="0.5">
  <image source="world_props/354.png" width="24" height="20" />
 </tile>
 <tile id="356" type="lilies_v1" probability="0.5">
  <image source="world_props/356.png" width="24" height="20" />
 </tile>
 <tile id="358" type="glade" probability="0.5">
  <image source="world_props/358.png" width="64" height="40" />
 </tile>
 <tile id="362" type="glade_v1" probability="0.5">
  <image source="world_props/362.png" width="64" height="40" />
 </tile>
 <tile id="366" type="shadow">
  <image source="world_props/366.png" width="20" height="9" />
 </tile>
 <tile id="375" type="path_shadow">
  <image source="world_props/375.png" width="22" height="9" />
 </tile>
 <tile id="396" type="wide_shadow">
  <image source="world_props/396.png" width="36" height="14" />
 </tile>
 <tile id="413" type="house_shadow">
  <image source="world_props/413.png" width="34" height="32" />
 </tile>
</tileset>
