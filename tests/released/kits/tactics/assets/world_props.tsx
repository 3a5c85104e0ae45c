<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: 20d8b0ee -->
<tileset version="1.8" name="world_props" tilewidth="68" tileheight="88" tilecount="41" columns="0" objectalignment="bottomleft">
 <tile id="0" type="oak" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,40 40,48 24,56 8,48" />
   </object>
  </objectgroup>
  <image source="world_props/0.png" width="48" height="48" />
 </tile>
 <tile id="3" type="oak_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,40 40,48 24,56 8,48" />
   </object>
  </objectgroup>
  <image source="world_props/3.png" width="48" height="48" />
 </tile>
 <tile id="6" type="oak_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,40 40,48 24,56 8,48" />
   </object>
  </objectgroup>
  <image source="world_props/6.png" width="48" height="48" />
 </tile>
 <tile id="9" type="pine" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="20,40 36,48 20,56 4,48" />
   </object>
  </objectgroup>
  <image source="world_props/9.png" width="40" height="48" />
 </tile>
 <tile id="12" type="pine_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="20,40 36,48 20,56 4,48" />
   </object>
  </objectgroup>
  <image source="world_props/12.png" width="40" height="48" />
 </tile>
 <tile id="15" type="pine_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="20,40 36,48 20,56 4,48" />
   </object>
  </objectgroup>
  <image source="world_props/15.png" width="40" height="48" />
 </tile>
 <tile id="18" type="palm">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="24,40 40,48 24,56 8,48" />
   </object>
  </objectgroup>
  <image source="world_props/18.png" width="48" height="48" />
 </tile>
 <tile id="21" type="arch">
  <image source="world_props/21.png" width="68" height="88" />
 </tile>
 <tile id="26" type="column">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="13,37 29,45 13,53 -3,45" />
   </object>
  </objectgroup>
  <image source="world_props/26.png" width="32" height="52" />
 </tile>
 <tile id="28" type="broken_column" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="13,37 29,45 13,53 -3,45" />
   </object>
  </objectgroup>
  <image source="world_props/28.png" width="32" height="52" />
 </tile>
 <tile id="30" type="broken_column_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="13,37 29,45 13,53 -3,45" />
   </object>
  </objectgroup>
  <image source="world_props/30.png" width="32" height="52" />
 </tile>
 <tile id="32" type="broken_column_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="13,37 29,45 13,53 -3,45" />
   </object>
  </objectgroup>
  <image source="world_props/32.png" width="32" height="52" />
 </tile>
 <tile id="34" type="broken_column_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="13,37 29,45 13,53 -3,45" />
   </object>
  </objectgroup>
  <image source="world_props/34.png" width="32" height="52" />
 </tile>
 <tile id="36" type="crystals">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,16 28,24 12,32 -4,24" />
   </object>
  </objectgroup>
  <image source="world_props/36.png" width="24" height="24" />
 </tile>
 <tile id="38" type="boulder" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,24 32,32 16,40 0,32" />
   </object>
  </objectgroup>
  <image source="world_props/38.png" width="32" height="32" />
 </tile>
 <tile id="40" type="boulder_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,24 32,32 16,40 0,32" />
   </object>
  </objectgroup>
  <image source="world_props/40.png" width="32" height="32" />
 </tile>
 <tile id="42" type="rock" probability="0.333333">
  <image source="world_props/42.png" width="16" height="16" />
 </tile>
 <tile id="43" type="rock_v1" probability="0.333333">
  <image source="world_props/43.png" width="16" height="16" />
 </tile>
 <tile id="44" type="rock_v2" probability="0.333333">
  <image source="world_props/44.png" width="16" height="16" />
 </tile>
 <tile id="45" type="foam">
  <animation>
   <frame tileid="45" duration="250" />
   <frame tileid="47" duration="250" />
   <frame tileid="49" duration="250" />
   <frame tileid="51" duration="250" />
  </animation>
  <image source="world_props/45.png" width="32" height="24" />
 </tile>
 <tile id="47" probability="0">
  <image source="world_props/47.png" width="32" height="24" />
 </tile>
 <tile id="49" probability="0">
  <image source="world_props/49.png" width="32" height="24" />
 </tile>
 <tile id="51" probability="0">
  <image source="world_props/51.png" width="32" height="24" />
 </tile>
 <tile id="53" type="patch">
  <image source="world_props/53.png" width="24" height="10" />
 </tile>
 <tile id="55" type="court_shade">
  <image source="world_props/55.png" width="25" height="12" />
 </tile>
 <tile id="57" type="sand_shade">
  <image source="world_props/57.png" width="24" height="10" />
 </tile>
 <tile id="59" type="lilies">
  <image source="world_props/59.png" width="24" height="20" />
 </tile>
 <tile id="61" type="bush" probability="0.5">
  <image source="world_props/61.png" width="24" height="18" />
 </tile>
 <tile id="63" type="flowers" probability="0.333333">
  <image source="world_props/63.png" width="16" height="16" />
 </tile>
 <tile id="106" type="bush_v1" probability="0.5">
  <image source="world_props/106.png" width="24" height="18" />
 </tile>
 <tile id="108" type="flowers_v1" probability="0.333333">
  <image source="world_props/108.png" width="16" height="16" />
 </tile>
 <tile id="117" type="flowers_v2" probability="0.333333">
  <image source="world_props/117.png" width="16" height="16" />
 </tile>
 <tile id="118" type="blades" probability="0.166667">
  <image source="world_props/118.png" width="20" height="11" />
 </tile>
 <tile id="120" type="blades_v1" probability="0.166667">
  <image source="world_props/120.png" width="20" height="11" />
 </tile>
 <tile id="122" type="tall_grass" probability="0.333333">
  <image source="world_props/122.png" width="16" height="16" />
 </tile>
 <tile id="127" type="tall_grass_v1" probability="0.333333">
  <image source="world_props/127.png" width="16" height="16" />
 </tile>
 <tile id="164" type="blades_v2" probability="0.166667">
  <image source="world_props/164.png" width="20" height="11" />
 </tile>
 <tile id="166" type="blades_v3" probability="0.166667">
  <image source="world_props/166.png" width="20" height="11" />
 </tile>
 <tile id="168" type="blades_v4" probability="0.166667">
  <image source="world_props/168.png" width="20" height="11" />
 </tile>
 <tile id="172" type="blades_v5" probability="0.166667">
  <image source="world_props/172.png" width="20" height="11" />
 </tile>
 <tile id="174" type="tall_grass_v2" probability="0.333333">
  <image source="world_props/174.png" width="16" height="16" />
 </tile>
</tileset>
