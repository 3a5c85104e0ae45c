<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: bb97ce69 -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="288" columns="16">
 <image source="world.png" width="288" height="324" />
 <tile id="0" type="sea" probability="0.0625">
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
 <tile id="4" type="sea_v1" probability="0.125">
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
 <tile id="8" type="sea_v2" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="250" />
   <frame tileid="9" duration="250" />
   <frame tileid="10" duration="250" />
   <frame tileid="11" duration="250" />
  </animation>
 </tile>
 <tile id="12" type="sea_v3" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="250" />
   <frame tileid="13" duration="250" />
   <frame tileid="14" duration="250" />
   <frame tileid="15" duration="250" />
  </animation>
 </tile>
 <tile id="16" type="sea_v4" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="250" />
   <frame tileid="17" duration="250" />
   <frame tileid="18" duration="250" />
   <frame tileid="19" duration="250" />
  </animation>
 </tile>
 <tile id="20" type="sea_v5" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="250" />
   <frame tileid="21" duration="250" />
   <frame tileid="22" duration="250" />
   <frame tileid="23" duration="250" />
  </animation>
 </tile>
 <tile id="24" type="sea_v6" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="250" />
   <frame tileid="25" duration="250" />
   <frame tileid="26" duration="250" />
   <frame tileid="27" duration="250" />
  </animation>
 </tile>
 <tile id="28" type="sea_v7" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="250" />
   <frame tileid="29" duration="250" />
   <frame tileid="30" duration="250" />
   <frame tileid="31" duration="250" />
  </animation>
 </tile>
 <tile id="32" type="beach-sea_m0" probability="0">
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
  <animation>
   <frame tileid="32" duration="250" />
   <frame tileid="33" duration="250" />
   <frame tileid="34" duration="250" />
   <frame tileid="35" duration="250" />
  </animation>
 </tile>
 <tile id="36" type="beach-sea_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 5,8 9,10 11,8 10,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="250" />
   <frame tileid="37" duration="250" />
   <frame tileid="38" duration="250" />
   <frame tileid="39" duration="250" />
  </animation>
 </tile>
 <tile id="40" type="beach-sea_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 9,5 6,7 6,9 8,11 16,11 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="250" />
   <frame tileid="41" duration="250" />
   <frame tileid="42" duration="250" />
   <frame tileid="43" duration="250" />
  </animation>
 </tile>
 <tile id="44" type="beach-sea_m5">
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
  <animation>
   <frame tileid="44" duration="250" />
   <frame tileid="45" duration="250" />
   <frame tileid="46" duration="250" />
   <frame tileid="47" duration="250" />
  </animation>
 </tile>
 <tile id="48" type="beach-sea_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 5,8 8,11 16,11 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="250" />
   <frame tileid="49" duration="250" />
   <frame tileid="50" duration="250" />
   <frame tileid="51" duration="250" />
  </animation>
 </tile>
 <tile id="52" type="beach-sea_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 10,16 11,8 7,6 5,8 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="250" />
   <frame tileid="53" duration="250" />
   <frame tileid="54" duration="250" />
   <frame tileid="55" duration="250" />
  </animation>
 </tile>
 <tile id="56" type="beach-sea_m17">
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
  <animation>
   <frame tileid="56" duration="250" />
   <frame tileid="57" duration="250" />
   <frame tileid="58" duration="250" />
   <frame tileid="59" duration="250" />
  </animation>
 </tile>
 <tile id="60" type="beach-sea_m20">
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
  <animation>
   <frame tileid="60" duration="250" />
   <frame tileid="61" duration="250" />
   <frame tileid="62" duration="250" />
   <frame tileid="63" duration="250" />
  </animation>
 </tile>
 <tile id="64" type="beach-sea_m21">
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
  <animation>
   <frame tileid="64" duration="250" />
   <frame tileid="65" duration="250" />
   <frame tileid="66" duration="250" />
   <frame tileid="67" duration="250" />
  </animation>
 </tile>
 <tile id="68" type="beach-sea_m23">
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
  <animation>
   <frame tileid="68" duration="250" />
   <frame tileid="69" duration="250" />
   <frame tileid="70" duration="250" />
   <frame tileid="71" duration="250" />
  </animation>
 </tile>
 <tile id="72" type="beach-sea_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 9,5 5,8 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="250" />
   <frame tileid="73" duration="250" />
   <frame tileid="74" duration="250" />
   <frame tileid="75" duration="250" />
  </animation>
 </tile>
 <tile id="76" type="beach-sea_m29">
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
  <animation>
   <frame tileid="76" duration="250" />
   <frame tileid="77" duration="250" />
   <frame tileid="78" duration="250" />
   <frame tileid="79" duration="250" />
  </animation>
 </tile>
 <tile id="80" type="beach-sea_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 4,11 6,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="250" />
   <frame tileid="81" duration="250" />
   <frame tileid="82" duration="250" />
   <frame tileid="83" duration="250" />
  </animation>
 </tile>
 <tile id="84" type="beach-sea_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16 0,11 8,11 10,7 7,5 0,5" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="250" />
   <frame tileid="85" duration="250" />
   <frame tileid="86" duration="250" />
   <frame tileid="87" duration="250" />
  </animation>
 </tile>
 <tile id="88" type="beach-sea_m65">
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
  <animation>
   <frame tileid="88" duration="250" />
   <frame tileid="89" duration="250" />
   <frame tileid="90" duration="250" />
   <frame tileid="91" duration="250" />
  </animation>
 </tile>
 <tile id="92" type="beach-sea_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="11" width="16" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="92" duration="250" />
   <frame tileid="93" duration="250" />
   <frame tileid="94" duration="250" />
   <frame tileid="95" duration="250" />
  </animation>
 </tile>
 <tile id="96" type="beach-sea_m69">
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
  <animation>
   <frame tileid="96" duration="250" />
   <frame tileid="97" duration="250" />
   <frame tileid="98" duration="250" />
   <frame tileid="99" duration="250" />
  </animation>
 </tile>
 <tile id="100" type="beach-sea_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="250" />
   <frame tileid="101" duration="250" />
   <frame tileid="102" duration="250" />
   <frame tileid="103" duration="250" />
  </animation>
 </tile>
 <tile id="104" type="beach-sea_m80">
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
  <animation>
   <frame tileid="104" duration="250" />
   <frame tileid="105" duration="250" />
   <frame tileid="106" duration="250" />
   <frame tileid="107" duration="250" />
  </animation>
 </tile>
 <tile id="108" type="beach-sea_m81">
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
  <animation>
   <frame tileid="108" duration="250" />
   <frame tileid="109" duration="250" />
   <frame tileid="110" duration="250" />
   <frame tileid="111" duration="250" />
  </animation>
 </tile>
 <tile id="112" type="beach-sea_m84">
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
  <animation>
   <frame tileid="112" duration="250" />
   <frame tileid="113" duration="250" />
   <frame tileid="114" duration="250" />
   <frame tileid="115" duration="250" />
  </animation>
 </tile>
 <tile id="116" type="beach-sea_m85">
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
  <animation>
   <frame tileid="116" duration="250" />
   <frame tileid="117" duration="250" />
   <frame tileid="118" duration="250" />
   <frame tileid="119" duration="250" />
  </animation>
 </tile>
 <tile id="120" type="beach-sea_m87">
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
  <animation>
   <frame tileid="120" duration="250" />
   <frame tileid="121" duration="250" />
   <frame tileid="122" duration="250" />
   <frame tileid="123" duration="250" />
  </animation>
 </tile>
 <tile id="124" type="beach-sea_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="250" />
   <frame tileid="125" duration="250" />
   <frame tileid="126" duration="250" />
   <frame tileid="127" duration="250" />
  </animation>
 </tile>
 <tile id="128" type="beach-sea_m93">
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
  <animation>
   <frame tileid="128" duration="250" />
   <frame tileid="129" duration="250" />
   <frame tileid="130" duration="250" />
   <frame tileid="131" duration="250" />
  </animation>
 </tile>
 <tile id="132" type="beach-sea_m95">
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
  <animation>
   <frame tileid="132" duration="250" />
   <frame tileid="133" duration="250" />
   <frame tileid="134" duration="250" />
   <frame tileid="135" duration="250" />
  </animation>
 </tile>
 <tile id="136" type="beach-sea_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 10,16 11,8 7,5 0,5" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="250" />
   <frame tileid="137" duration="250" />
   <frame tileid="138" duration="250" />
   <frame tileid="139" duration="250" />
  </animation>
 </tile>
 <tile id="140" type="beach-sea_m113">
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
  <animation>
   <frame tileid="140" duration="250" />
   <frame tileid="141" duration="250" />
   <frame tileid="142" duration="250" />
   <frame tileid="143" duration="250" />
  </animation>
 </tile>
 <tile id="144" type="beach-sea_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="144" duration="250" />
   <frame tileid="145" duration="250" />
   <frame tileid="146" duration="250" />
   <frame tileid="147" duration="250" />
  </animation>
 </tile>
 <tile id="148" type="beach-sea_m117">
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
  <animation>
   <frame tileid="148" duration="250" />
   <frame tileid="149" duration="250" />
   <frame tileid="150" duration="250" />
   <frame tileid="151" duration="250" />
  </animation>
 </tile>
 <tile id="152" type="beach-sea_m119">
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
  <animation>
   <frame tileid="152" duration="250" />
   <frame tileid="153" duration="250" />
   <frame tileid="154" duration="250" />
   <frame tileid="155" duration="250" />
  </animation>
 </tile>
 <tile id="156" type="beach-sea_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="156" duration="250" />
   <frame tileid="157" duration="250" />
   <frame tileid="158" duration="250" />
   <frame tileid="159" duration="250" />
  </animation>
 </tile>
 <tile id="160" type="beach-sea_m125">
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
  <animation>
   <frame tileid="160" duration="250" />
   <frame tileid="161" duration="250" />
   <frame tileid="162" duration="250" />
   <frame tileid="163" duration="250" />
  </animation>
 </tile>
 <tile id="164" type="beach-sea_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 6,0 3,4 0,5" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="164" duration="250" />
   <frame tileid="165" duration="250" />
   <frame tileid="166" duration="250" />
   <frame tileid="167" duration="250" />
  </animation>
 </tile>
 <tile id="168" type="beach-sea_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 0,16 0,11 8,11 11,8" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="168" duration="250" />
   <frame tileid="169" duration="250" />
   <frame tileid="170" duration="250" />
   <frame tileid="171" duration="250" />
  </animation>
 </tile>
 <tile id="172" type="beach-sea_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
   <object id="2" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="172" duration="250" />
   <frame tileid="173" duration="250" />
   <frame tileid="174" duration="250" />
   <frame tileid="175" duration="250" />
  </animation>
 </tile>
 <tile id="176" type="beach-sea_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
  </objectgroup>
  <animation>
   <frame tileid="176" duration="250" />
   <frame tileid="177" duration="250" />
   <frame tileid="178" duration="250" />
   <frame tileid="179" duration="250" />
  </animation>
 </tile>
 <tile id="180" type="beach-sea_m209">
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
  <animation>
   <frame tileid="180" duration="250" />
   <frame tileid="181" duration="250" />
   <frame tileid="182" duration="250" />
   <frame tileid="183" duration="250" />
  </animation>
 </tile>
 <tile id="184" type="beach-sea_m213">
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
  <animation>
   <frame tileid="184" duration="250" />
   <frame tileid="185" duration="250" />
   <frame tileid="186" duration="250" />
   <frame tileid="187" duration="250" />
  </animation>
 </tile>
 <tile id="188" type="beach-sea_m215">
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
  <animation>
   <frame tileid="188" duration="250" />
   <frame tileid="189" duration="250" />
   <frame tileid="190" duration="250" />
   <frame tileid="191" duration="250" />
  </animation>
 </tile>
 <tile id="192" type="beach-sea_m221">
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
  <animation>
   <frame tileid="192" duration="250" />
   <frame tileid="193" duration="250" />
   <frame tileid="194" duration="250" />
   <frame tileid="195" duration="250" />
  </animation>
 </tile>
 <tile id="196" type="beach-sea_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,11 5,14 5,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="196" duration="250" />
   <frame tileid="197" duration="250" />
   <frame tileid="198" duration="250" />
   <frame tileid="199" duration="250" />
  </animation>
 </tile>
 <tile id="200" type="beach-sea_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,16 10,16 12,12 12,5 10,3" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="200" duration="250" />
   <frame tileid="201" duration="250" />
   <frame tileid="202" duration="250" />
   <frame tileid="203" duration="250" />
  </animation>
 </tile>
 <tile id="204" type="beach-sea_m245">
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
  <animation>
   <frame tileid="204" duration="250" />
   <frame tileid="205" duration="250" />
   <frame tileid="206" duration="250" />
   <frame tileid="207" duration="250" />
  </animation>
 </tile>
 <tile id="208" type="beach-sea_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,11 16,16 10,16 13,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="208" duration="250" />
   <frame tileid="209" duration="250" />
   <frame tileid="210" duration="250" />
   <frame tileid="211" duration="250" />
  </animation>
 </tile>
 <tile id="212" type="beach-sea_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 16,0 16,5 11,3" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="212" duration="250" />
   <frame tileid="213" duration="250" />
   <frame tileid="214" duration="250" />
   <frame tileid="215" duration="250" />
  </animation>
 </tile>
 <tile id="216" type="beach-sea_m255" probability="0.0625" />
 <tile id="217" type="beach-sea_base" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="217" duration="250" />
   <frame tileid="218" duration="250" />
   <frame tileid="219" duration="250" />
   <frame tileid="220" duration="250" />
  </animation>
 </tile>
 <tile id="221" type="beach-sea_m255_v1" probability="0.125" />
 <tile id="222" type="beach-sea_m255_v2" probability="0.125" />
 <tile id="223" type="beach-sea_m255_v3" probability="0.125" />
 <tile id="224" type="beach-sea_m255_v4" probability="0.125" />
 <tile id="225" type="beach-sea_m255_v5" probability="0.125" />
 <tile id="226" type="beach-sea_m255_v6" probability="0.125" />
 <tile id="227" type="beach-sea_m255_v7" probability="0.125" />
 <tile id="228" type="lawn-beach_m0" probability="0" />
 <tile id="229" type="lawn-beach_m1" />
 <tile id="230" type="lawn-beach_m4" />
 <tile id="231" type="lawn-beach_m5" />
 <tile id="232" type="lawn-beach_m7" />
 <tile id="233" type="lawn-beach_m16" />
 <tile id="234" type="lawn-beach_m17" />
 <tile id="235" type="lawn-beach_m20" />
 <tile id="236" type="lawn-beach_m21" />
 <tile id="237" type="lawn-beach_m23" />
 <tile id="238" type="lawn-beach_m28" />
 <tile id="239" type="lawn-beach_m29" />
 <tile id="240" type="lawn-beach_m31" />
 <tile id="241" type="lawn-beach_m64" />
 <tile id="242" type="lawn-beach_m65" />
 <tile id="243" type="lawn-beach_m68" />
 <tile id="244" type="lawn-beach_m69" />
 <tile id="245" type="lawn-beach_m71" />
 <tile id="246" type="lawn-beach_m80" />
 <tile id="247" type="lawn-beach_m81" />
 <tile id="248" type="lawn-beach_m84" />
 <tile id="249" type="lawn-beach_m85" />
 <tile id="250" type="lawn-beach_m87" />
 <tile id="251" type="lawn-beach_m92" />
 <tile id="252" type="lawn-beach_m93" />
 <tile id="253" type="lawn-beach_m95" />
 <tile id="254" type="lawn-beach_m112" />
 <tile id="255" type="lawn-beach_m113" />
 <tile id="256" type="lawn-beach_m116" />
 <tile id="257" type="lawn-beach_m117" />
 <tile id="258" type="lawn-beach_m119" />
 <tile id="259" type="lawn-beach_m124" />
 <tile id="260" type="lawn-beach_m125" />
 <tile id="261" type="lawn-beach_m127" />
 <tile id="262" type="lawn-beach_m193" />
 <tile id="263" type="lawn-beach_m197" />
 <tile id="264" type="lawn-beach_m199" />
 <tile id="265" type="lawn-beach_m209" />
 <tile id="266" type="lawn-beach_m213" />
 <tile id="267" type="lawn-beach_m215" />
 <tile id="268" type="lawn-beach_m221" />
 <tile id="269" type="lawn-beach_m223" />
 <tile id="270" type="lawn-beach_m241" />
 <tile id="271" type="lawn-beach_m245" />
 <tile id="272" type="lawn-beach_m247" />
 <tile id="273" type="lawn-beach_m253" />
 <tile id="274" type="lawn-beach_m255" probability="0.125" />
 <tile id="275" type="lawn-beach_base" probability="0.0625" />
 <tile id="276" type="lawn-beach_m255_v1" probability="0.125" />
 <tile id="277" type="lawn-beach_m255_v2" probability="0.125" />
 <tile id="278" type="lawn-beach_m255_v3" probability="0.125" />
 <tile id="279" type="lawn-beach_m255_v4" probability="0.125" />
 <tile id="280" type="lawn-beach_m255_v5" probability="0.125" />
 <tile id="281" type="lawn-beach_m255_v6" probability="0.125" />
 <tile id="282" type="lawn-beach_m255_v7" probability="0.125" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="sea" color="#5fb2e6" tile="0" probability="1" />
   <wangcolor name="beach" color="#cf9a5c" tile="216" probability="1" />
   <wangcolor name="lawn" color="#62b046" tile="274" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="16" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="20" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="24" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="28" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="32" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="36" wangid="2,1,1,1,1,1,1,1" />
   <wangtile tileid="40" wangid="1,1,2,1,1,1,1,1" />
   <wangtile tileid="44" wangid="2,1,2,1,1,1,1,1" />
   <wangtile tileid="48" wangid="2,2,2,1,1,1,1,1" />
   <wangtile tileid="52" wangid="1,1,1,1,2,1,1,1" />
   <wangtile tileid="56" wangid="2,1,1,1,2,1,1,1" />
   <wangtile tileid="60" wangid="1,1,2,1,2,1,1,1" />
   <wangtile tileid="64" wangid="2,1,2,1,2,1,1,1" />
   <wangtile tileid="68" wangid="2,2,2,1,2,1,1,1" />
   <wangtile tileid="72" wangid="1,1,2,2,2,1,1,1" />
   <wangtile tileid="76" wangid="2,1,2,2,2,1,1,1" />
   <wangtile tileid="80" wangid="2,2,2,2,2,1,1,1" />
   <wangtile tileid="84" wangid="1,1,1,1,1,1,2,1" />
   <wangtile tileid="88" wangid="2,1,1,1,1,1,2,1" />
   <wangtile tileid="92" wangid="1,1,2,1,1,1,2,1" />
   <wangtile tileid="96" wangid="2,1,2,1,1,1,2,1" />
   <wangtile tileid="100" wangid="2,2,2,1,1,1,2,1" />
   <wangtile tileid="104" wangid="1,1,1,1,2,1,2,1" />
   <wangtile tileid="108" wangid="2,1,1,1,2,1,2,1" />
   <wangtile tileid="112" wangid="1,1,2,1,2,1,2,1" />
   <wangtile tileid="116" wangid="2,1,2,1,2,1,2,1" />
   <wangtile tileid="120" wangid="2,2,2,1,2,1,2,1" />
   <wangtile tileid="124" wangid="1,1,2,2,2,1,2,1" />
   <wangtile tileid="128" wangid="2,1,2,2,2,1,2,1" />
   <wangtile tileid="132" wangid="2,2,2,2,2,1,2,1" />
   <wangtile tileid="136" wangid="1,1,1,1,2,2,2,1" />
   <wangtile tileid="140" wangid="2,1,1,1,2,2,2,1" />
   <wangtile tileid="144" wangid="1,1,2,1,2,2,2,1" />
   <wangtile tileid="148" wangid="2,1,2,1,2,2,2,1" />
   <wangtile tileid="152" wangid="2,2,2,1,2,2,2,1" />
   <wangtile tileid="156" wangid="1,1,2,2,2,2,2,1" />
   <wangtile tileid="160" wangid="2,1,2,2,2,2,2,1" />
   <wangtile tileid="164" wangid="2,2,2,2,2,2,2,1" />
   <wangtile tileid="168" wangid="2,1,1,1,1,1,2,2" />
   <wangtile tileid="172" wangid="2,1,2,1,1,1,2,2" />
   <wangtile tileid="176" wangid="2,2,2,1,1,1,2,2" />
   <wangtile tileid="180" wangid="2,1,1,1,2,1,2,2" />
   <wangtile tileid="184" wangid="2,1,2,1,2,1,2,2" />
   <wangtile tileid="188" wangid="2,2,2,1,2,1,2,2" />
   <wangtile tileid="192" wangid="2,1,2,2,2,1,2,2" />
   <wangtile tileid="196" wangid="2,2,2,2,2,1,2,2" />
   <wangtile tileid="200" wangid="2,1,1,1,2,2,2,2" />
   <wangtile tileid="204" wangid="2,1,2,1,2,2,2,2" />
   <wangtile tileid="208" wangid="2,2,2,1,2,2,2,2" />
   <wangtile tileid="212" wangid="2,1,2,2,2,2,2,2" />
   <wangtile tileid="216" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="221" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="222" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="223" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="224" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="225" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="226" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="227" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="228" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="229" wangid="3,2,2,2,2,2,2,2" />
   <wangtile tileid="230" wangid="2,2,3,2,2,2,2,2" />
   <wangtile tileid="231" wangid="3,2,3,2,2,2,2,2" />
   <wangtile tileid="232" wangid="3,3,3,2,2,2,2,2" />
   <wangtile tileid="233" wangid="2,2,2,2,3,2,2,2" />
   <wangtile tileid="234" wangid="3,2,2,2,3,2,2,2" />
   <wangtile tileid="235" wangid="2,2,3,2,3,2,2,2" />
   <wangtile tileid="236" wangid="3,2,3,2,3,2,2,2" />
   <wangtile tileid="237" wangid="3,3,3,2,3,2,2,2" />
   <wangtile tileid="238" wangid="2,2,3,3,3,2,2,2" />
   <wangtile tileid="239" wangid="3,2,3,3,3,2,2,2" />
   <wangtile tileid="240" wangid="3,3,3,3,3,2,2,2" />
   <wangtile tileid="241" wangid="2,2,2,2,2,2,3,2" />
   <wangtile tileid="242" wangid="3,2,2,2,2,2,3,2" />
   <wangtile tileid="243" wangid="2,2,3,2,2,2,3,2" />
   <wangtile tileid="244" wangid="3,2,3,2,2,2,3,2" />
   <wangtile tileid="245" wangid="3,3,3,2,2,2,3,2" />
   <wangtile tileid="246" wangid="2,2,2,2,3,2,3,2" />
   <wangtile tileid="247" wangid="3,2,2,2,3,2,3,2" />
   <wangtile tileid="248" wangid="2,2,3,2,3,2,3,2" />
   <wangtile tileid="249" wangid="3,2,3,2,3,2,3,2" />
   <wangtile tileid="250" wangid="3,3,3,2,3,2,3,2" />
   <wangtile tileid="251" wangid="2,2,3,3,3,2,3,2" />
   <wangtile tileid="252" wangid="3,2,3,3,3,2,3,2" />
   <wangtile tileid="253" wangid="3,3,3,3,3,2,3,2" />
   <wangtile tileid="254" wangid="2,2,2,2,3,3,3,2" />
   <wangtile tileid="255" wangid="3,2,2,2,3,3,3,2" />
   <wangtile tileid="256" wangid="2,2,3,2,3,3,3,2" />
   <wangtile tileid="257" wangid="3,2,3,2,3,3,3,2" />
   <wangtile tileid="258" wangid="3,3,3,2,3,3,3,2" />
   <wangtile tileid="259" wangid="2,2,3,3,3,3,3,2" />
   <wangtile tileid="260" wangid="3,2,3,3,3,3,3,2" />
   <wangtile tileid="261" wangid="3,3,3,3,3,3,3,2" />
   <wangtile tileid="262" wangid="3,2,2,2,2,2,3,3" />
   <wangtile tileid="263" wangid="3,2,3,2,2,2,3,3" />
   <wangtile tileid="264" wangid="3,3,3,2,2,2,3,3" />
   <wangtile tileid="265" wangid="3,2,2,2,3,2,3,3" />
   <wangtile tileid="266" wangid="3,2,3,2,3,2,3,3" />
   <wangtile tileid="267" wangid="3,3,3,2,3,2,3,3" />
   <wangtile tileid="268" wangid="3,2,3,3,3,2,3,3" />
   <wangtile tileid="269" wangid="3,3,3,3,3,2,3,3" />
   <wangtile tileid="270" wangid="3,2,2,2,3,3,3,3" />
   <wangtile tileid="271" wangid="3,2,3,2,3,3,3,3" />
   <wangtile tileid="272" wangid="3,3,3,2,3,3,3,3" />
   <wangtile tileid="273" wangid="3,2,3,3,3,3,3,3" />
   <wangtile tileid="274" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="275" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="276" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="277" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="278" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="279" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="280" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="281" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="282" wangid="3,3,3,3,3,3,3,3" />
  </wangset>
 </wangsets>
</tileset>
