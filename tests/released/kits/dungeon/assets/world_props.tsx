<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: afd9a2d4 -->
<tileset version="1.8" name="world_props" tilewidth="80" tileheight="88" tilecount="69" columns="0">
 <tile id="0" type="gate">
  <image source="world_props/0.png" width="36" height="34" />
 </tile>
 <tile id="3" type="door">
  <image source="world_props/3.png" width="24" height="26" />
 </tile>
 <tile id="5" type="bracket">
  <animation>
   <frame tileid="5" duration="125" />
   <frame tileid="6" duration="125" />
   <frame tileid="7" duration="125" />
   <frame tileid="8" duration="125" />
   <frame tileid="9" duration="125" />
   <frame tileid="10" duration="125" />
   <frame tileid="11" duration="125" />
   <frame tileid="12" duration="125" />
  </animation>
  <image source="world_props/5.png" width="16" height="16" />
 </tile>
 <tile id="6" probability="0">
  <image source="world_props/6.png" width="16" height="16" />
 </tile>
 <tile id="7" probability="0">
  <image source="world_props/7.png" width="16" height="16" />
 </tile>
 <tile id="8" probability="0">
  <image source="world_props/8.png" width="16" height="16" />
 </tile>
 <tile id="9" probability="0">
  <image source="world_props/9.png" width="16" height="16" />
 </tile>
 <tile id="10" probability="0">
  <image source="world_props/10.png" width="16" height="16" />
 </tile>
 <tile id="11" probability="0">
  <image source="world_props/11.png" width="16" height="16" />
 </tile>
 <tile id="12" probability="0">
  <image source="world_props/12.png" width="16" height="16" />
 </tile>
 <tile id="13" type="halo">
  <image source="world_props/13.png" width="48" height="48" />
 </tile>
 <tile id="16" type="shadow">
  <image source="world_props/16.png" width="20" height="9" />
 </tile>
 <tile id="18" type="deep_shadow">
  <image source="world_props/18.png" width="24" height="10" />
 </tile>
 <tile id="20" type="paving" probability="0.166667">
  <image source="world_props/20.png" width="80" height="48" />
 </tile>
 <tile id="25" type="paving_v1" probability="0.166667">
  <image source="world_props/25.png" width="80" height="48" />
 </tile>
 <tile id="30" type="paving_v2" probability="0.166667">
  <image source="world_props/30.png" width="80" height="48" />
 </tile>
 <tile id="35" type="paving_v3" probability="0.166667">
  <image source="world_props/35.png" width="80" height="48" />
 </tile>
 <tile id="40" type="paving_v4" probability="0.166667">
  <image source="world_props/40.png" width="80" height="48" />
 </tile>
 <tile id="45" type="paving_v5" probability="0.166667">
  <image source="world_props/45.png" width="80" height="48" />
 </tile>
 <tile id="50" type="firelight">
  <image source="world_props/50.png" width="64" height="48" />
 </tile>
 <tile id="54" type="trestle">
  <image source="world_props/54.png" width="64" height="88" />
 </tile>
 <tile id="58" type="banner">
  <image source="world_props/58.png" width="16" height="22" />
 </tile>
 <tile id="59" type="pillar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="27" width="14" height="9" />
  </objectgroup>
  <image source="world_props/59.png" width="16" height="36" />
 </tile>
 <tile id="60" type="ruin" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="27" width="14" height="9" />
  </objectgroup>
  <image source="world_props/60.png" width="16" height="36" />
 </tile>
 <tile id="61" type="ruin_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="27" width="14" height="9" />
  </objectgroup>
  <image source="world_props/61.png" width="16" height="36" />
 </tile>
 <tile id="62" type="statue">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="16" height="10" />
  </objectgroup>
  <image source="world_props/62.png" width="20" height="38" />
 </tile>
 <tile id="80" type="tomb" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="16" height="24" />
  </objectgroup>
  <image source="world_props/80.png" width="20" height="30" />
 </tile>
 <tile id="82" type="tomb_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="16" height="24" />
  </objectgroup>
  <image source="world_props/82.png" width="20" height="30" />
 </tile>
 <tile id="186" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="18" />
  </objectgroup>
  <image source="world_props/186.png" width="16" height="20" />
 </tile>
 <tile id="192" type="brazier">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="192" duration="125" />
   <frame tileid="194" duration="125" />
   <frame tileid="196" duration="125" />
   <frame tileid="198" duration="125" />
   <frame tileid="200" duration="125" />
   <frame tileid="202" duration="125" />
   <frame tileid="204" duration="125" />
   <frame tileid="206" duration="125" />
  </animation>
  <image source="world_props/192.png" width="18" height="30" />
 </tile>
 <tile id="194" probability="0">
  <image source="world_props/194.png" width="18" height="30" />
 </tile>
 <tile id="196" probability="0">
  <image source="world_props/196.png" width="18" height="30" />
 </tile>
 <tile id="198" probability="0">
  <image source="world_props/198.png" width="18" height="30" />
 </tile>
 <tile id="200" probability="0">
  <image source="world_props/200.png" width="18" height="30" />
 </tile>
 <tile id="202" probability="0">
  <image source="world_props/202.png" width="18" height="30" />
 </tile>
 <tile id="204" probability="0">
  <image source="world_props/204.png" width="18" height="30" />
 </tile>
 <tile id="206" probability="0">
  <image source="world_props/206.png" width="18" height="30" />
 </tile>
 <tile id="208" type="tomb_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="16" height="24" />
  </objectgroup>
  <image source="world_props/208.png" width="20" height="30" />
 </tile>
 <tile id="210" type="bookcase" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="30" height="12" />
  </objectgroup>
  <image source="world_props/210.png" width="32" height="30" />
 </tile>
 <tile id="212" type="bookcase_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="30" height="12" />
  </objectgroup>
  <image source="world_props/212.png" width="32" height="30" />
 </tile>
 <tile id="214" type="table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="30" height="14" />
  </objectgroup>
  <image source="world_props/214.png" width="34" height="24" />
 </tile>
 <tile id="217" type="chest">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="16" height="15" />
  </objectgroup>
  <image source="world_props/217.png" width="18" height="18" />
 </tile>
 <tile id="219" type="hoard" probability="0.5">
  <image source="world_props/219.png" width="30" height="23" />
 </tile>
 <tile id="221" type="hoard_v1" probability="0.5">
  <image source="world_props/221.png" width="30" height="23" />
 </tile>
 <tile id="223" type="treasure">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="6" width="53" height="36" />
  </objectgroup>
  <image source="world_props/223.png" width="60" height="44" />
 </tile>
 <tile id="227" type="crate">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="17" />
  </objectgroup>
  <image source="world_props/227.png" width="16" height="18" />
 </tile>
 <tile id="228" type="pot" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="15" />
  </objectgroup>
  <image source="world_props/228.png" width="16" height="16" />
 </tile>
 <tile id="229" type="pot_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="14" height="14" />
  </objectgroup>
  <image source="world_props/229.png" width="16" height="16" />
 </tile>
 <tile id="230" type="pot_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="15" />
  </objectgroup>
  <image source="world_props/230.png" width="16" height="16" />
 </tile>
 <tile id="231" type="bones" probability="0.333333">
  <image source="world_props/231.png" width="38" height="16" />
 </tile>
 <tile id="234" type="bones_v1" probability="0.333333">
  <image source="world_props/234.png" width="38" height="16" />
 </tile>
 <tile id="237" type="bones_v2" probability="0.333333">
  <image source="world_props/237.png" width="38" height="16" />
 </tile>
 <tile id="240" type="rock" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/240.png" width="16" height="16" />
 </tile>
 <tile id="241" type="rock_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <image source="world_props/241.png" width="16" height="16" />
 </tile>
 <tile id="242" type="crystals" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="22" height="21" />
  </objectgroup>
  <image source="world_props/242.png" width="24" height="24" />
 </tile>
 <tile id="244" type="crystals_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="22" height="20" />
  </objectgroup>
  <image source="world_props/244.png" width="24" height="24" />
 </tile>
 <tile id="251" type="mushrooms">
  <image source="world_props/251.png" width="20" height="16" />
 </tile>
 <tile id="253" type="lilies" probability="0.5">
  <image source="world_props/253.png" width="24" height="20" />
 </tile>
 <tile id="255" type="hero">
  <image source="world_props/255.png" width="16" height="20" />
 </tile>
 <tile id="292" type="lilies_v1" probability="0.5">
  <image source="world_props/292.png" width="24" height="20" />
 </tile>
 <tile id="294" type="creeper" probability="0.25">
  <image source="world_props/294.png" width="18" height="32" />
 </tile>
 <tile id="296" type="creeper_v1" probability="0.25">
  <image source="world_props/296.png" width="18" height="32" />
 </tile>
 <tile id="298" type="creeper_v2" probability="0.25">
  <image source="world_props/298.png" width="18" height="32" />
 </tile>
 <tile id="300" type="creeper_v3" probability="0.25">
  <image source="world_props/300.png" width="18" height="32" />
 </tile>
 <tile id="302" type="cobweb">
  <image source="world_props/302.png" width="18" height="18" />
 </tile>
 <tile id="320" type="blob">
  <animation>
   <frame tileid="320" duration="250" />
   <frame tileid="322" duration="250" />
   <frame tileid="324" duration="250" />
   <frame tileid="326" duration="250" />
  </animation>
  <image source="world_props/320.png" width="20" height="16" />
 </tile>
 <tile id="322" probability="0">
  <image source="world_props/322.png" width="20" height="16" />
 </tile>
 <tile id="324" probability="0">
  <image source="world_props/324.png" width="20" height="16" />
 </tile>
 <tile id="326" probability="0">
  <image source="world_props/326.png" width="20" height="16" />
 </tile>
</tileset>
