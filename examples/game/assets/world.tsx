<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: 96f25d02 -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="272" columns="16">
 <image source="world.png" width="288" height="306" />
 <tile id="0" type="sea" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="250" />
   <frame tileid="1" duration="250" />
   <frame tileid="2" duration="250" />
   <frame tileid="3" duration="250" />
  </animation>
 </tile>
 <tile id="4" type="sea_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="250" />
   <frame tileid="5" duration="250" />
   <frame tileid="6" duration="250" />
   <frame tileid="7" duration="250" />
  </animation>
 </tile>
 <tile id="8" type="sea_twin" probability="0">
  <animation>
   <frame tileid="8" duration="250" />
   <frame tileid="9" duration="250" />
   <frame tileid="10" duration="250" />
   <frame tileid="11" duration="250" />
  </animation>
 </tile>
 <tile id="12" type="sea_v1_twin" probability="0">
  <animation>
   <frame tileid="12" duration="250" />
   <frame tileid="13" duration="250" />
   <frame tileid="14" duration="250" />
   <frame tileid="15" duration="250" />
  </animation>
 </tile>
 <tile id="16" type="beach_m0" probability="0" />
 <tile id="17" type="beach_m1" />
 <tile id="18" type="beach_m4" />
 <tile id="19" type="beach_m5" />
 <tile id="20" type="beach_m7" />
 <tile id="21" type="beach_m16" />
 <tile id="22" type="beach_m17" />
 <tile id="23" type="beach_m20" />
 <tile id="24" type="beach_m21" />
 <tile id="25" type="beach_m23" />
 <tile id="26" type="beach_m28" />
 <tile id="27" type="beach_m29" />
 <tile id="28" type="beach_m31" />
 <tile id="29" type="beach_m64" />
 <tile id="30" type="beach_m65" />
 <tile id="31" type="beach_m68" />
 <tile id="32" type="beach_m69" />
 <tile id="33" type="beach_m71" />
 <tile id="34" type="beach_m80" />
 <tile id="35" type="beach_m81" />
 <tile id="36" type="beach_m84" />
 <tile id="37" type="beach_m85" />
 <tile id="38" type="beach_m87" />
 <tile id="39" type="beach_m92" />
 <tile id="40" type="beach_m93" />
 <tile id="41" type="beach_m95" />
 <tile id="42" type="beach_m112" />
 <tile id="43" type="beach_m113" />
 <tile id="44" type="beach_m116" />
 <tile id="45" type="beach_m117" />
 <tile id="46" type="beach_m119" />
 <tile id="47" type="beach_m124" />
 <tile id="48" type="beach_m125" />
 <tile id="49" type="beach_m127" />
 <tile id="50" type="beach_m193" />
 <tile id="51" type="beach_m197" />
 <tile id="52" type="beach_m199" />
 <tile id="53" type="beach_m209" />
 <tile id="54" type="beach_m213" />
 <tile id="55" type="beach_m215" />
 <tile id="56" type="beach_m221" />
 <tile id="57" type="beach_m223" />
 <tile id="58" type="beach_m241" />
 <tile id="59" type="beach_m245" />
 <tile id="60" type="beach_m247" />
 <tile id="61" type="beach_m253" />
 <tile id="62" type="beach_m255" probability="0.25" />
 <tile id="63" type="beach_base" />
 <tile id="64" type="beach_m255_v1" probability="0.25" />
 <tile id="65" type="beach_m255_v2" probability="0.25" />
 <tile id="66" type="beach_m255_v3" probability="0.25" />
 <tile id="67" type="beach_m0_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 8,6 6,7 6,9 8,10 8,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="8,0 16,0 16,16 8,16 8,10 10,9 10,7 8,6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="beach_m1_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 5,8 9,10 11,8 10,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="beach_m4_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 9,5 6,7 6,9 8,11 16,11 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="beach_m5_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 5,8 8,11 16,11 16,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="beach_m7_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 5,8 8,11 16,11 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="beach_m16_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 10,16 11,8 7,6 5,8 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="beach_m17_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="beach_m20_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 9,5 5,8 6,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="beach_m21_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="beach_m23_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="beach_m28_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 9,5 5,8 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="beach_m29_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="beach_m31_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="beach_m64_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16 0,11 8,11 10,7 7,5 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="beach_m65_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,11 8,11 11,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="beach_m68_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="11" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="83" type="beach_m69_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="beach_m71_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="beach_m80_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 10,16 11,8 7,5 0,5" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="beach_m81_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="beach_m84_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="beach_m85_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
   <object id="4" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="beach_m87_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="beach_m92_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91" type="beach_m93_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="beach_m95_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="beach_m112_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 10,16 11,8 7,5 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="beach_m113_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95" type="beach_m116_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96" type="beach_m117_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="97" type="beach_m119_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="98" type="beach_m124_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="99" type="beach_m125_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100" type="beach_m127_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="beach_m193_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,11 8,11 11,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="beach_m197_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="beach_m199_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="104" type="beach_m209_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="beach_m213_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
   <object id="3" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="beach_m215_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="beach_m221_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="beach_m223_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="beach_m241_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="beach_m245_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="beach_m247_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="beach_m253_twin" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113" type="lawn_m0" probability="0" />
 <tile id="114" type="lawn_m1" />
 <tile id="115" type="lawn_m4" />
 <tile id="116" type="lawn_m5" />
 <tile id="117" type="lawn_m7" />
 <tile id="118" type="lawn_m16" />
 <tile id="119" type="lawn_m17" />
 <tile id="120" type="lawn_m20" />
 <tile id="121" type="lawn_m21" />
 <tile id="122" type="lawn_m23" />
 <tile id="123" type="lawn_m28" />
 <tile id="124" type="lawn_m29" />
 <tile id="125" type="lawn_m31" />
 <tile id="126" type="lawn_m64" />
 <tile id="127" type="lawn_m65" />
 <tile id="128" type="lawn_m68" />
 <tile id="129" type="lawn_m69" />
 <tile id="130" type="lawn_m71" />
 <tile id="131" type="lawn_m80" />
 <tile id="132" type="lawn_m81" />
 <tile id="133" type="lawn_m84" />
 <tile id="134" type="lawn_m85" />
 <tile id="135" type="lawn_m87" />
 <tile id="136" type="lawn_m92" />
 <tile id="137" type="lawn_m93" />
 <tile id="138" type="lawn_m95" />
 <tile id="139" type="lawn_m112" />
 <tile id="140" type="lawn_m113" />
 <tile id="141" type="lawn_m116" />
 <tile id="142" type="lawn_m117" />
 <tile id="143" type="lawn_m119" />
 <tile id="144" type="lawn_m124" />
 <tile id="145" type="lawn_m125" />
 <tile id="146" type="lawn_m127" />
 <tile id="147" type="lawn_m193" />
 <tile id="148" type="lawn_m197" />
 <tile id="149" type="lawn_m199" />
 <tile id="150" type="lawn_m209" />
 <tile id="151" type="lawn_m213" />
 <tile id="152" type="lawn_m215" />
 <tile id="153" type="lawn_m221" />
 <tile id="154" type="lawn_m223" />
 <tile id="155" type="lawn_m241" />
 <tile id="156" type="lawn_m245" />
 <tile id="157" type="lawn_m247" />
 <tile id="158" type="lawn_m253" />
 <tile id="159" type="lawn_m255" probability="0.25" />
 <tile id="160" type="lawn_base" />
 <tile id="161" type="lawn_m255_v1" probability="0.25" />
 <tile id="162" type="lawn_m255_v2" probability="0.25" />
 <tile id="163" type="lawn_m255_v3" probability="0.25" />
 <tile id="164" type="lawn_m0_twin" probability="0" />
 <tile id="165" type="lawn_m1_twin" probability="0" />
 <tile id="166" type="lawn_m4_twin" probability="0" />
 <tile id="167" type="lawn_m5_twin" probability="0" />
 <tile id="168" type="lawn_m7_twin" probability="0" />
 <tile id="169" type="lawn_m16_twin" probability="0" />
 <tile id="170" type="lawn_m17_twin" probability="0" />
 <tile id="171" type="lawn_m20_twin" probability="0" />
 <tile id="172" type="lawn_m21_twin" probability="0" />
 <tile id="173" type="lawn_m23_twin" probability="0" />
 <tile id="174" type="lawn_m28_twin" probability="0" />
 <tile id="175" type="lawn_m29_twin" probability="0" />
 <tile id="176" type="lawn_m31_twin" probability="0" />
 <tile id="177" type="lawn_m64_twin" probability="0" />
 <tile id="178" type="lawn_m65_twin" probability="0" />
 <tile id="179" type="lawn_m68_twin" probability="0" />
 <tile id="180" type="lawn_m69_twin" probability="0" />
 <tile id="181" type="lawn_m71_twin" probability="0" />
 <tile id="182" type="lawn_m80_twin" probability="0" />
 <tile id="183" type="lawn_m81_twin" probability="0" />
 <tile id="184" type="lawn_m84_twin" probability="0" />
 <tile id="185" type="lawn_m85_twin" probability="0" />
 <tile id="186" type="lawn_m87_twin" probability="0" />
 <tile id="187" type="lawn_m92_twin" probability="0" />
 <tile id="188" type="lawn_m93_twin" probability="0" />
 <tile id="189" type="lawn_m95_twin" probability="0" />
 <tile id="190" type="lawn_m112_twin" probability="0" />
 <tile id="191" type="lawn_m113_twin" probability="0" />
 <tile id="192" type="lawn_m116_twin" probability="0" />
 <tile id="193" type="lawn_m117_twin" probability="0" />
 <tile id="194" type="lawn_m119_twin" probability="0" />
 <tile id="195" type="lawn_m124_twin" probability="0" />
 <tile id="196" type="lawn_m125_twin" probability="0" />
 <tile id="197" type="lawn_m127_twin" probability="0" />
 <tile id="198" type="lawn_m193_twin" probability="0" />
 <tile id="199" type="lawn_m197_twin" probability="0" />
 <tile id="200" type="lawn_m199_twin" probability="0" />
 <tile id="201" type="lawn_m209_twin" probability="0" />
 <tile id="202" type="lawn_m213_twin" probability="0" />
 <tile id="203" type="lawn_m215_twin" probability="0" />
 <tile id="204" type="lawn_m221_twin" probability="0" />
 <tile id="205" type="lawn_m223_twin" probability="0" />
 <tile id="206" type="lawn_m241_twin" probability="0" />
 <tile id="207" type="lawn_m245_twin" probability="0" />
 <tile id="208" type="lawn_m247_twin" probability="0" />
 <tile id="209" type="lawn_m253_twin" probability="0" />
 <tile id="210" type="flagstones" probability="0.25" />
 <tile id="211" type="flagstones_v1" probability="0.25" />
 <tile id="212" type="flagstones_v2" probability="0.25" />
 <tile id="213" type="flagstones_v3" probability="0.25" />
 <tile id="214" type="masonry_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="215" type="masonry_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="216" type="masonry_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="217" type="masonry_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="218" type="masonry_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="219" type="masonry_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="220" type="masonry_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="221" type="masonry_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="222" type="masonry_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="223" type="masonry_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="224" type="masonry_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="225" type="masonry_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="226" type="masonry_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="227" type="masonry_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="228" type="masonry_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="229" type="masonry_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="230" type="masonry_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="231" type="masonry_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="232" type="masonry_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="233" type="masonry_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="234" type="masonry_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="235" type="masonry_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="236" type="masonry_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="237" type="masonry_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="238" type="masonry_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="239" type="masonry_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="240" type="masonry_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="241" type="masonry_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="242" type="masonry_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="243" type="masonry_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="244" type="masonry_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="245" type="masonry_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="246" type="masonry_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="247" type="masonry_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="248" type="masonry_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="249" type="masonry_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="250" type="masonry_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="251" type="masonry_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="252" type="masonry_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="253" type="masonry_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="254" type="masonry_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="255" type="masonry_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="256" type="masonry_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="257" type="masonry_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="258" type="masonry_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="259" type="masonry_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="260" type="masonry_m255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="261" type="masonry_base" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="sea" color="#5fb2e6" tile="0" probability="1" />
   <wangcolor name="beach" color="#cf9a5c" tile="62" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="63" probability="1" />
   <wangcolor name="lawn" color="#62b046" tile="159" probability="1" />
   <wangcolor name="flagstones" color="#565573" tile="210" probability="1" />
   <wangcolor name="masonry" color="#565573" tile="260" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="16" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="17" wangid="2,3,3,3,3,3,3,3" />
   <wangtile tileid="18" wangid="3,3,2,3,3,3,3,3" />
   <wangtile tileid="19" wangid="2,3,2,3,3,3,3,3" />
   <wangtile tileid="20" wangid="2,2,2,3,3,3,3,3" />
   <wangtile tileid="21" wangid="3,3,3,3,2,3,3,3" />
   <wangtile tileid="22" wangid="2,3,3,3,2,3,3,3" />
   <wangtile tileid="23" wangid="3,3,2,3,2,3,3,3" />
   <wangtile tileid="24" wangid="2,3,2,3,2,3,3,3" />
   <wangtile tileid="25" wangid="2,2,2,3,2,3,3,3" />
   <wangtile tileid="26" wangid="3,3,2,2,2,3,3,3" />
   <wangtile tileid="27" wangid="2,3,2,2,2,3,3,3" />
   <wangtile tileid="28" wangid="2,2,2,2,2,3,3,3" />
   <wangtile tileid="29" wangid="3,3,3,3,3,3,2,3" />
   <wangtile tileid="30" wangid="2,3,3,3,3,3,2,3" />
   <wangtile tileid="31" wangid="3,3,2,3,3,3,2,3" />
   <wangtile tileid="32" wangid="2,3,2,3,3,3,2,3" />
   <wangtile tileid="33" wangid="2,2,2,3,3,3,2,3" />
   <wangtile tileid="34" wangid="3,3,3,3,2,3,2,3" />
   <wangtile tileid="35" wangid="2,3,3,3,2,3,2,3" />
   <wangtile tileid="36" wangid="3,3,2,3,2,3,2,3" />
   <wangtile tileid="37" wangid="2,3,2,3,2,3,2,3" />
   <wangtile tileid="38" wangid="2,2,2,3,2,3,2,3" />
   <wangtile tileid="39" wangid="3,3,2,2,2,3,2,3" />
   <wangtile tileid="40" wangid="2,3,2,2,2,3,2,3" />
   <wangtile tileid="41" wangid="2,2,2,2,2,3,2,3" />
   <wangtile tileid="42" wangid="3,3,3,3,2,2,2,3" />
   <wangtile tileid="43" wangid="2,3,3,3,2,2,2,3" />
   <wangtile tileid="44" wangid="3,3,2,3,2,2,2,3" />
   <wangtile tileid="45" wangid="2,3,2,3,2,2,2,3" />
   <wangtile tileid="46" wangid="2,2,2,3,2,2,2,3" />
   <wangtile tileid="47" wangid="3,3,2,2,2,2,2,3" />
   <wangtile tileid="48" wangid="2,3,2,2,2,2,2,3" />
   <wangtile tileid="49" wangid="2,2,2,2,2,2,2,3" />
   <wangtile tileid="50" wangid="2,3,3,3,3,3,2,2" />
   <wangtile tileid="51" wangid="2,3,2,3,3,3,2,2" />
   <wangtile tileid="52" wangid="2,2,2,3,3,3,2,2" />
   <wangtile tileid="53" wangid="2,3,3,3,2,3,2,2" />
   <wangtile tileid="54" wangid="2,3,2,3,2,3,2,2" />
   <wangtile tileid="55" wangid="2,2,2,3,2,3,2,2" />
   <wangtile tileid="56" wangid="2,3,2,2,2,3,2,2" />
   <wangtile tileid="57" wangid="2,2,2,2,2,3,2,2" />
   <wangtile tileid="58" wangid="2,3,3,3,2,2,2,2" />
   <wangtile tileid="59" wangid="2,3,2,3,2,2,2,2" />
   <wangtile tileid="60" wangid="2,2,2,3,2,2,2,2" />
   <wangtile tileid="61" wangid="2,3,2,2,2,2,2,2" />
   <wangtile tileid="62" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="63" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="64" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="65" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="66" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="67" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="68" wangid="2,3,3,3,3,3,3,3" />
   <wangtile tileid="69" wangid="3,3,2,3,3,3,3,3" />
   <wangtile tileid="70" wangid="2,3,2,3,3,3,3,3" />
   <wangtile tileid="71" wangid="2,2,2,3,3,3,3,3" />
   <wangtile tileid="72" wangid="3,3,3,3,2,3,3,3" />
   <wangtile tileid="73" wangid="2,3,3,3,2,3,3,3" />
   <wangtile tileid="74" wangid="3,3,2,3,2,3,3,3" />
   <wangtile tileid="75" wangid="2,3,2,3,2,3,3,3" />
   <wangtile tileid="76" wangid="2,2,2,3,2,3,3,3" />
   <wangtile tileid="77" wangid="3,3,2,2,2,3,3,3" />
   <wangtile tileid="78" wangid="2,3,2,2,2,3,3,3" />
   <wangtile tileid="79" wangid="2,2,2,2,2,3,3,3" />
   <wangtile tileid="80" wangid="3,3,3,3,3,3,2,3" />
   <wangtile tileid="81" wangid="2,3,3,3,3,3,2,3" />
   <wangtile tileid="82" wangid="3,3,2,3,3,3,2,3" />
   <wangtile tileid="83" wangid="2,3,2,3,3,3,2,3" />
   <wangtile tileid="84" wangid="2,2,2,3,3,3,2,3" />
   <wangtile tileid="85" wangid="3,3,3,3,2,3,2,3" />
   <wangtile tileid="86" wangid="2,3,3,3,2,3,2,3" />
   <wangtile tileid="87" wangid="3,3,2,3,2,3,2,3" />
   <wangtile tileid="88" wangid="2,3,2,3,2,3,2,3" />
   <wangtile tileid="89" wangid="2,2,2,3,2,3,2,3" />
   <wangtile tileid="90" wangid="3,3,2,2,2,3,2,3" />
   <wangtile tileid="91" wangid="2,3,2,2,2,3,2,3" />
   <wangtile tileid="92" wangid="2,2,2,2,2,3,2,3" />
   <wangtile tileid="93" wangid="3,3,3,3,2,2,2,3" />
   <wangtile tileid="94" wangid="2,3,3,3,2,2,2,3" />
   <wangtile tileid="95" wangid="3,3,2,3,2,2,2,3" />
   <wangtile tileid="96" wangid="2,3,2,3,2,2,2,3" />
   <wangtile tileid="97" wangid="2,2,2,3,2,2,2,3" />
   <wangtile tileid="98" wangid="3,3,2,2,2,2,2,3" />
   <wangtile tileid="99" wangid="2,3,2,2,2,2,2,3" />
   <wangtile tileid="100" wangid="2,2,2,2,2,2,2,3" />
   <wangtile tileid="101" wangid="2,3,3,3,3,3,2,2" />
   <wangtile tileid="102" wangid="2,3,2,3,3,3,2,2" />
   <wangtile tileid="103" wangid="2,2,2,3,3,3,2,2" />
   <wangtile tileid="104" wangid="2,3,3,3,2,3,2,2" />
   <wangtile tileid="105" wangid="2,3,2,3,2,3,2,2" />
   <wangtile tileid="106" wangid="2,2,2,3,2,3,2,2" />
   <wangtile tileid="107" wangid="2,3,2,2,2,3,2,2" />
   <wangtile tileid="108" wangid="2,2,2,2,2,3,2,2" />
   <wangtile tileid="109" wangid="2,3,3,3,2,2,2,2" />
   <wangtile tileid="110" wangid="2,3,2,3,2,2,2,2" />
   <wangtile tileid="111" wangid="2,2,2,3,2,2,2,2" />
   <wangtile tileid="112" wangid="2,3,2,2,2,2,2,2" />
   <wangtile tileid="113" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="114" wangid="4,3,3,3,3,3,3,3" />
   <wangtile tileid="115" wangid="3,3,4,3,3,3,3,3" />
   <wangtile tileid="116" wangid="4,3,4,3,3,3,3,3" />
   <wangtile tileid="117" wangid="4,4,4,3,3,3,3,3" />
   <wangtile tileid="118" wangid="3,3,3,3,4,3,3,3" />
   <wangtile tileid="119" wangid="4,3,3,3,4,3,3,3" />
   <wangtile tileid="120" wangid="3,3,4,3,4,3,3,3" />
   <wangtile tileid="121" wangid="4,3,4,3,4,3,3,3" />
   <wangtile tileid="122" wangid="4,4,4,3,4,3,3,3" />
   <wangtile tileid="123" wangid="3,3,4,4,4,3,3,3" />
   <wangtile tileid="124" wangid="4,3,4,4,4,3,3,3" />
   <wangtile tileid="125" wangid="4,4,4,4,4,3,3,3" />
   <wangtile tileid="126" wangid="3,3,3,3,3,3,4,3" />
   <wangtile tileid="127" wangid="4,3,3,3,3,3,4,3" />
   <wangtile tileid="128" wangid="3,3,4,3,3,3,4,3" />
   <wangtile tileid="129" wangid="4,3,4,3,3,3,4,3" />
   <wangtile tileid="130" wangid="4,4,4,3,3,3,4,3" />
   <wangtile tileid="131" wangid="3,3,3,3,4,3,4,3" />
   <wangtile tileid="132" wangid="4,3,3,3,4,3,4,3" />
   <wangtile tileid="133" wangid="3,3,4,3,4,3,4,3" />
   <wangtile tileid="134" wangid="4,3,4,3,4,3,4,3" />
   <wangtile tileid="135" wangid="4,4,4,3,4,3,4,3" />
   <wangtile tileid="136" wangid="3,3,4,4,4,3,4,3" />
   <wangtile tileid="137" wangid="4,3,4,4,4,3,4,3" />
   <wangtile tileid="138" wangid="4,4,4,4,4,3,4,3" />
   <wangtile tileid="139" wangid="3,3,3,3,4,4,4,3" />
   <wangtile tileid="140" wangid="4,3,3,3,4,4,4,3" />
   <wangtile tileid="141" wangid="3,3,4,3,4,4,4,3" />
   <wangtile tileid="142" wangid="4,3,4,3,4,4,4,3" />
   <wangtile tileid="143" wangid="4,4,4,3,4,4,4,3" />
   <wangtile tileid="144" wangid="3,3,4,4,4,4,4,3" />
   <wangtile tileid="145" wangid="4,3,4,4,4,4,4,3" />
   <wangtile tileid="146" wangid="4,4,4,4,4,4,4,3" />
   <wangtile tileid="147" wangid="4,3,3,3,3,3,4,4" />
   <wangtile tileid="148" wangid="4,3,4,3,3,3,4,4" />
   <wangtile tileid="149" wangid="4,4,4,3,3,3,4,4" />
   <wangtile tileid="150" wangid="4,3,3,3,4,3,4,4" />
   <wangtile tileid="151" wangid="4,3,4,3,4,3,4,4" />
   <wangtile tileid="152" wangid="4,4,4,3,4,3,4,4" />
   <wangtile tileid="153" wangid="4,3,4,4,4,3,4,4" />
   <wangtile tileid="154" wangid="4,4,4,4,4,3,4,4" />
   <wangtile tileid="155" wangid="4,3,3,3,4,4,4,4" />
   <wangtile tileid="156" wangid="4,3,4,3,4,4,4,4" />
   <wangtile tileid="157" wangid="4,4,4,3,4,4,4,4" />
   <wangtile tileid="158" wangid="4,3,4,4,4,4,4,4" />
   <wangtile tileid="159" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="160" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="161" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="162" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="163" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="164" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="165" wangid="4,3,3,3,3,3,3,3" />
   <wangtile tileid="166" wangid="3,3,4,3,3,3,3,3" />
   <wangtile tileid="167" wangid="4,3,4,3,3,3,3,3" />
   <wangtile tileid="168" wangid="4,4,4,3,3,3,3,3" />
   <wangtile tileid="169" wangid="3,3,3,3,4,3,3,3" />
   <wangtile tileid="170" wangid="4,3,3,3,4,3,3,3" />
   <wangtile tileid="171" wangid="3,3,4,3,4,3,3,3" />
   <wangtile tileid="172" wangid="4,3,4,3,4,3,3,3" />
   <wangtile tileid="173" wangid="4,4,4,3,4,3,3,3" />
   <wangtile tileid="174" wangid="3,3,4,4,4,3,3,3" />
   <wangtile tileid="175" wangid="4,3,4,4,4,3,3,3" />
   <wangtile tileid="176" wangid="4,4,4,4,4,3,3,3" />
   <wangtile tileid="177" wangid="3,3,3,3,3,3,4,3" />
   <wangtile tileid="178" wangid="4,3,3,3,3,3,4,3" />
   <wangtile tileid="179" wangid="3,3,4,3,3,3,4,3" />
   <wangtile tileid="180" wangid="4,3,4,3,3,3,4,3" />
   <wangtile tileid="181" wangid="4,4,4,3,3,3,4,3" />
   <wangtile tileid="182" wangid="3,3,3,3,4,3,4,3" />
   <wangtile tileid="183" wangid="4,3,3,3,4,3,4,3" />
   <wangtile tileid="184" wangid="3,3,4,3,4,3,4,3" />
   <wangtile tileid="185" wangid="4,3,4,3,4,3,4,3" />
   <wangtile tileid="186" wangid="4,4,4,3,4,3,4,3" />
   <wangtile tileid="187" wangid="3,3,4,4,4,3,4,3" />
   <wangtile tileid="188" wangid="4,3,4,4,4,3,4,3" />
   <wangtile tileid="189" wangid="4,4,4,4,4,3,4,3" />
   <wangtile tileid="190" wangid="3,3,3,3,4,4,4,3" />
   <wangtile tileid="191" wangid="4,3,3,3,4,4,4,3" />
   <wangtile tileid="192" wangid="3,3,4,3,4,4,4,3" />
   <wangtile tileid="193" wangid="4,3,4,3,4,4,4,3" />
   <wangtile tileid="194" wangid="4,4,4,3,4,4,4,3" />
   <wangtile tileid="195" wangid="3,3,4,4,4,4,4,3" />
   <wangtile tileid="196" wangid="4,3,4,4,4,4,4,3" />
   <wangtile tileid="197" wangid="4,4,4,4,4,4,4,3" />
   <wangtile tileid="198" wangid="4,3,3,3,3,3,4,4" />
   <wangtile tileid="199" wangid="4,3,4,3,3,3,4,4" />
   <wangtile tileid="200" wangid="4,4,4,3,3,3,4,4" />
   <wangtile tileid="201" wangid="4,3,3,3,4,3,4,4" />
   <wangtile tileid="202" wangid="4,3,4,3,4,3,4,4" />
   <wangtile tileid="203" wangid="4,4,4,3,4,3,4,4" />
   <wangtile tileid="204" wangid="4,3,4,4,4,3,4,4" />
   <wangtile tileid="205" wangid="4,4,4,4,4,3,4,4" />
   <wangtile tileid="206" wangid="4,3,3,3,4,4,4,4" />
   <wangtile tileid="207" wangid="4,3,4,3,4,4,4,4" />
   <wangtile tileid="208" wangid="4,4,4,3,4,4,4,4" />
   <wangtile tileid="209" wangid="4,3,4,4,4,4,4,4" />
   <wangtile tileid="210" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="211" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="212" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="213" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="214" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="215" wangid="6,3,3,3,3,3,3,3" />
   <wangtile tileid="216" wangid="3,3,6,3,3,3,3,3" />
   <wangtile tileid="217" wangid="6,3,6,3,3,3,3,3" />
   <wangtile tileid="218" wangid="6,6,6,3,3,3,3,3" />
   <wangtile tileid="219" wangid="3,3,3,3,6,3,3,3" />
   <wangtile tileid="220" wangid="6,3,3,3,6,3,3,3" />
   <wangtile tileid="221" wangid="3,3,6,3,6,3,3,3" />
   <wangtile tileid="222" wangid="6,3,6,3,6,3,3,3" />
   <wangtile tileid="223" wangid="6,6,6,3,6,3,3,3" />
   <wangtile tileid="224" wangid="3,3,6,6,6,3,3,3" />
   <wangtile tileid="225" wangid="6,3,6,6,6,3,3,3" />
   <wangtile tileid="226" wangid="6,6,6,6,6,3,3,3" />
   <wangtile tileid="227" wangid="3,3,3,3,3,3,6,3" />
   <wangtile tileid="228" wangid="6,3,3,3,3,3,6,3" />
   <wangtile tileid="229" wangid="3,3,6,3,3,3,6,3" />
   <wangtile tileid="230" wangid="6,3,6,3,3,3,6,3" />
   <wangtile tileid="231" wangid="6,6,6,3,3,3,6,3" />
   <wangtile tileid="232" wangid="3,3,3,3,6,3,6,3" />
   <wangtile tileid="233" wangid="6,3,3,3,6,3,6,3" />
   <wangtile tileid="234" wangid="3,3,6,3,6,3,6,3" />
   <wangtile tileid="235" wangid="6,3,6,3,6,3,6,3" />
   <wangtile tileid="236" wangid="6,6,6,3,6,3,6,3" />
   <wangtile tileid="237" wangid="3,3,6,6,6,3,6,3" />
   <wangtile tileid="238" wangid="6,3,6,6,6,3,6,3" />
   <wangtile tileid="239" wangid="6,6,6,6,6,3,6,3" />
   <wangtile tileid="240" wangid="3,3,3,3,6,6,6,3" />
   <wangtile tileid="241" wangid="6,3,3,3,6,6,6,3" />
   <wangtile tileid="242" wangid="3,3,6,3,6,6,6,3" />
   <wangtile tileid="243" wangid="6,3,6,3,6,6,6,3" />
   <wangtile tileid="244" wangid="6,6,6,3,6,6,6,3" />
   <wangtile tileid="245" wangid="3,3,6,6,6,6,6,3" />
   <wangtile tileid="246" wangid="6,3,6,6,6,6,6,3" />
   <wangtile tileid="247" wangid="6,6,6,6,6,6,6,3" />
   <wangtile tileid="248" wangid="6,3,3,3,3,3,6,6" />
   <wangtile tileid="249" wangid="6,3,6,3,3,3,6,6" />
   <wangtile tileid="250" wangid="6,6,6,3,3,3,6,6" />
   <wangtile tileid="251" wangid="6,3,3,3,6,3,6,6" />
   <wangtile tileid="252" wangid="6,3,6,3,6,3,6,6" />
   <wangtile tileid="253" wangid="6,6,6,3,6,3,6,6" />
   <wangtile tileid="254" wangid="6,3,6,6,6,3,6,6" />
   <wangtile tileid="255" wangid="6,6,6,6,6,3,6,6" />
   <wangtile tileid="256" wangid="6,3,3,3,6,6,6,6" />
   <wangtile tileid="257" wangid="6,3,6,3,6,6,6,6" />
   <wangtile tileid="258" wangid="6,6,6,3,6,6,6,6" />
   <wangtile tileid="259" wangid="6,3,6,6,6,6,6,6" />
   <wangtile tileid="260" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="261" wangid="3,3,3,3,3,3,3,3" />
  </wangset>
 </wangsets>
</tileset>
