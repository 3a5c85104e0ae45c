<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: e65b059d -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="768" columns="16">
 <image source="world.png" width="256" height="768" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
    <polygon points="0,0 9,0 10,5 16,8 16,16 0,16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="0" width="8" height="16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
    <polygon points="0,0 11,0 11,5 7,5 7,12 9,13 11,11 11,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="11,0 16,0 16,16 11,16 11,11 14,9 14,7 11,6" />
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
    <polygon points="0,0 9,0 9,4 7,5 7,12 9,13 14,8 16,8 16,16 0,16" />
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
    <polygon points="0,0 16,0 16,8 10,11 9,16 0,16" />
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
    <polygon points="0,0 16,0 16,8 11,6 10,4 7,5 7,12 9,13 9,16 0,16" />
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
    <polygon points="0,0 9,0 9,4 7,5 7,12 9,13 9,16 0,16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,7 4,7 4,9 9,9 9,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16 9,9 13,9 13,7 9,7" />
   </object>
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,4 6,4 3,8 9,9 9,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16 9,9 13,9 14,7 9,4" />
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 8,4 6,4 3,8 16,8 16,16 0,16" />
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
   <object id="1" x="0" y="0" width="16" height="16" />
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
    <polygon points="6,0 16,0 16,16 6,16 6,12 9,12 9,5 6,4" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="0,0 6,0 6,5 3,7 3,9 6,11 6,16 0,16" />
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 9,0 9,7 4,7 3,9 7,13 9,13 9,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16 9,12 14,8 9,7" />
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
    <polygon points="0,0 9,0 9,4 6,4 3,9 7,13 9,13 9,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="9,0 16,0 16,16 9,16 9,12 14,9 14,7 9,4" />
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
    <polygon points="0,0 9,0 8,4 3,7 3,9 7,13 9,13 14,8 16,8 16,16 0,16" />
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 3,8 9,14 9,16 0,16" />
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
    <polygon points="0,0 16,0 16,8 11,6 10,4 6,4 3,7 3,9 9,14 9,16 0,16" />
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
    <polygon points="0,0 9,0 8,4 3,7 3,9 9,14 9,16 0,16" />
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
    <polygon points="0,0 16,0 16,16 7,16 6,11 0,8" />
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
    <polygon points="0,0 16,0 16,16 7,16 7,13 9,12 9,5 6,4 3,8 0,8" />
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
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 7,16 7,14 14,8 0,8" />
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
    <polygon points="0,0 16,0 16,16 7,16 10,11 14,9 14,7 10,4 6,4 3,8 0,8" />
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
    <polygon points="0,0 9,0 8,4 6,4 3,8 0,8" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,8 16,16 7,16 10,11" />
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
   <object id="1" x="0" y="0" width="16" height="8" />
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
    <polygon points="0,0 16,0 16,8 11,6 10,4 6,4 3,8 0,8" />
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
    <polygon points="0,0 9,0 8,4 6,4 3,8 0,8" />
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
    <polygon points="7,0 16,0 16,16 0,16 0,8 6,5" />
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
   <object id="1" x="0" y="0">
    <polygon points="7,0 16,0 16,16 0,16 0,8 14,8 10,4 8,4" />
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
   <object id="1" x="0" y="8" width="16" height="8" />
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
    <polygon points="7,0 16,0 16,16 0,16 0,8 3,8 7,13 9,12 9,5 7,4" />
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
    <polygon points="7,0 16,0 16,16 0,16 0,8 3,8 7,13 14,9 13,6 8,4" />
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
    <polygon points="0,8 3,8 7,13 9,13 14,8 16,8 16,16 0,16" />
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
    <polygon points="0,8 3,8 9,14 9,16 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="7,0 16,0 16,8 8,4" />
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
    <polygon points="0,8 3,8 9,14 9,16 0,16" />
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
    <polygon points="7,0 16,0 16,16 7,16 7,13 9,12 9,5 7,4" />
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
    <polygon points="7,0 16,0 16,16 7,16 10,11 14,9 14,7 8,4" />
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
    <polygon points="16,8 16,16 7,16 10,11" />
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
    <polygon points="7,0 16,0 16,8 8,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="212" duration="250" />
   <frame tileid="213" duration="250" />
   <frame tileid="214" duration="250" />
   <frame tileid="215" duration="250" />
  </animation>
 </tile>
 <tile id="216" type="beach-sea_m255" probability="0.0416667" />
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
 <tile id="228" type="path-beach_m0" probability="0" />
 <tile id="229" type="path-beach_m1" />
 <tile id="230" type="path-beach_m4" />
 <tile id="231" type="path-beach_m5" />
 <tile id="232" type="path-beach_m7" />
 <tile id="233" type="path-beach_m16" />
 <tile id="234" type="path-beach_m17" />
 <tile id="235" type="path-beach_m20" />
 <tile id="236" type="path-beach_m21" />
 <tile id="237" type="path-beach_m23" />
 <tile id="238" type="path-beach_m28" />
 <tile id="239" type="path-beach_m29" />
 <tile id="240" type="path-beach_m31" />
 <tile id="241" type="path-beach_m64" />
 <tile id="242" type="path-beach_m65" />
 <tile id="243" type="path-beach_m68" />
 <tile id="244" type="path-beach_m69" />
 <tile id="245" type="path-beach_m71" />
 <tile id="246" type="path-beach_m80" />
 <tile id="247" type="path-beach_m81" />
 <tile id="248" type="path-beach_m84" />
 <tile id="249" type="path-beach_m85" />
 <tile id="250" type="path-beach_m87" />
 <tile id="251" type="path-beach_m92" />
 <tile id="252" type="path-beach_m93" />
 <tile id="253" type="path-beach_m95" />
 <tile id="254" type="path-beach_m112" />
 <tile id="255" type="path-beach_m113" />
 <tile id="256" type="path-beach_m116" />
 <tile id="257" type="path-beach_m117" />
 <tile id="258" type="path-beach_m119" />
 <tile id="259" type="path-beach_m124" />
 <tile id="260" type="path-beach_m125" />
 <tile id="261" type="path-beach_m127" />
 <tile id="262" type="path-beach_m193" />
 <tile id="263" type="path-beach_m197" />
 <tile id="264" type="path-beach_m199" />
 <tile id="265" type="path-beach_m209" />
 <tile id="266" type="path-beach_m213" />
 <tile id="267" type="path-beach_m215" />
 <tile id="268" type="path-beach_m221" />
 <tile id="269" type="path-beach_m223" />
 <tile id="270" type="path-beach_m241" />
 <tile id="271" type="path-beach_m245" />
 <tile id="272" type="path-beach_m247" />
 <tile id="273" type="path-beach_m253" />
 <tile id="274" type="path-beach_m255" probability="0.0625" />
 <tile id="275" type="path-beach_base" probability="0.0416667" />
 <tile id="276" type="path-beach_m255_v1" probability="0.125" />
 <tile id="277" type="path-beach_m255_v2" probability="0.125" />
 <tile id="278" type="path-beach_m255_v3" probability="0.125" />
 <tile id="279" type="path-beach_m255_v4" probability="0.125" />
 <tile id="280" type="path-beach_m255_v5" probability="0.125" />
 <tile id="281" type="path-beach_m255_v6" probability="0.125" />
 <tile id="282" type="path-beach_m255_v7" probability="0.125" />
 <tile id="283" type="lawn-path_m0" probability="0" />
 <tile id="284" type="lawn-path_m1" />
 <tile id="285" type="lawn-path_m4" />
 <tile id="286" type="lawn-path_m5" />
 <tile id="287" type="lawn-path_m7" />
 <tile id="288" type="lawn-path_m16" />
 <tile id="289" type="lawn-path_m17" />
 <tile id="290" type="lawn-path_m20" />
 <tile id="291" type="lawn-path_m21" />
 <tile id="292" type="lawn-path_m23" />
 <tile id="293" type="lawn-path_m28" />
 <tile id="294" type="lawn-path_m29" />
 <tile id="295" type="lawn-path_m31" probability="0.5" />
 <tile id="296" type="lawn-path_m64" />
 <tile id="297" type="lawn-path_m65" />
 <tile id="298" type="lawn-path_m68" />
 <tile id="299" type="lawn-path_m69" />
 <tile id="300" type="lawn-path_m71" />
 <tile id="301" type="lawn-path_m80" />
 <tile id="302" type="lawn-path_m81" />
 <tile id="303" type="lawn-path_m84" />
 <tile id="304" type="lawn-path_m85" />
 <tile id="305" type="lawn-path_m87" />
 <tile id="306" type="lawn-path_m92" />
 <tile id="307" type="lawn-path_m93" />
 <tile id="308" type="lawn-path_m95" />
 <tile id="309" type="lawn-path_m112" />
 <tile id="310" type="lawn-path_m113" />
 <tile id="311" type="lawn-path_m116" />
 <tile id="312" type="lawn-path_m117" />
 <tile id="313" type="lawn-path_m119" />
 <tile id="314" type="lawn-path_m124" probability="0.5" />
 <tile id="315" type="lawn-path_m125" />
 <tile id="316" type="lawn-path_m127" />
 <tile id="317" type="lawn-path_m193" />
 <tile id="318" type="lawn-path_m197" />
 <tile id="319" type="lawn-path_m199" probability="0.5" />
 <tile id="320" type="lawn-path_m209" />
 <tile id="321" type="lawn-path_m213" />
 <tile id="322" type="lawn-path_m215" />
 <tile id="323" type="lawn-path_m221" />
 <tile id="324" type="lawn-path_m223" />
 <tile id="325" type="lawn-path_m241" probability="0.5" />
 <tile id="326" type="lawn-path_m245" />
 <tile id="327" type="lawn-path_m247" />
 <tile id="328" type="lawn-path_m253" />
 <tile id="329" type="lawn-path_m255" probability="0.0416667" />
 <tile id="330" type="lawn-path_base" probability="0.0625" />
 <tile id="331" type="lawn-path_m255_v1" probability="0.0416667" />
 <tile id="332" type="lawn-path_m255_v2" probability="0.0416667" />
 <tile id="333" type="lawn-path_m255_v3" probability="0.0416667" />
 <tile id="334" type="lawn-path_m255_v4" probability="0.0416667" />
 <tile id="335" type="lawn-path_m255_v5" probability="0.0416667" />
 <tile id="336" type="lawn-path_m255_v6" probability="0.0416667" />
 <tile id="337" type="lawn-path_m255_v7" probability="0.0416667" />
 <tile id="338" type="lawn-path_m124_v1" probability="0.5" />
 <tile id="339" type="lawn-path_m199_v1" probability="0.5" />
 <tile id="340" type="lawn-path_m31_v1" probability="0.5" />
 <tile id="341" type="lawn-path_m241_v1" probability="0.5" />
 <tile id="342" type="lawn-beach_m0" probability="0" />
 <tile id="343" type="lawn-beach_m1" />
 <tile id="344" type="lawn-beach_m4" />
 <tile id="345" type="lawn-beach_m5" />
 <tile id="346" type="lawn-beach_m7" />
 <tile id="347" type="lawn-beach_m16" />
 <tile id="348" type="lawn-beach_m17" />
 <tile id="349" type="lawn-beach_m20" />
 <tile id="350" type="lawn-beach_m21" />
 <tile id="351" type="lawn-beach_m23" />
 <tile id="352" type="lawn-beach_m28" />
 <tile id="353" type="lawn-beach_m29" />
 <tile id="354" type="lawn-beach_m31" />
 <tile id="355" type="lawn-beach_m64" />
 <tile id="356" type="lawn-beach_m65" />
 <tile id="357" type="lawn-beach_m68" />
 <tile id="358" type="lawn-beach_m69" />
 <tile id="359" type="lawn-beach_m71" />
 <tile id="360" type="lawn-beach_m80" />
 <tile id="361" type="lawn-beach_m81" />
 <tile id="362" type="lawn-beach_m84" />
 <tile id="363" type="lawn-beach_m85" />
 <tile id="364" type="lawn-beach_m87" />
 <tile id="365" type="lawn-beach_m92" />
 <tile id="366" type="lawn-beach_m93" />
 <tile id="367" type="lawn-beach_m95" />
 <tile id="368" type="lawn-beach_m112" />
 <tile id="369" type="lawn-beach_m113" />
 <tile id="370" type="lawn-beach_m116" />
 <tile id="371" type="lawn-beach_m117" />
 <tile id="372" type="lawn-beach_m119" />
 <tile id="373" type="lawn-beach_m124" />
 <tile id="374" type="lawn-beach_m125" />
 <tile id="375" type="lawn-beach_m127" />
 <tile id="376" type="lawn-beach_m193" />
 <tile id="377" type="lawn-beach_m197" />
 <tile id="378" type="lawn-beach_m199" />
 <tile id="379" type="lawn-beach_m209" />
 <tile id="380" type="lawn-beach_m213" />
 <tile id="381" type="lawn-beach_m215" />
 <tile id="382" type="lawn-beach_m221" />
 <tile id="383" type="lawn-beach_m223" />
 <tile id="384" type="lawn-beach_m241" />
 <tile id="385" type="lawn-beach_m245" />
 <tile id="386" type="lawn-beach_m247" />
 <tile id="387" type="lawn-beach_m253" />
 <tile id="388" type="lawn-beach_m255" probability="0.0416667" />
 <tile id="389" type="lawn-beach_base" probability="0.0416667" />
 <tile id="390" type="lawn-beach_m255_v1" probability="0.0416667" />
 <tile id="391" type="lawn-beach_m255_v2" probability="0.0416667" />
 <tile id="392" type="lawn-beach_m255_v3" probability="0.0416667" />
 <tile id="393" type="lawn-beach_m255_v4" probability="0.0416667" />
 <tile id="394" type="lawn-beach_m255_v5" probability="0.0416667" />
 <tile id="395" type="lawn-beach_m255_v6" probability="0.0416667" />
 <tile id="396" type="lawn-beach_m255_v7" probability="0.0416667" />
 <tile id="397" type="crops" probability="0.5" />
 <tile id="398" type="crops_v1" probability="0.5" />
 <tile id="399" type="sandstone-transparent_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 14,0 16,2 16,14 14,16 2,16 0,14 0,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="400" type="sandstone-transparent_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,14 14,16 2,16 0,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="401" type="sandstone-transparent_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 16,0 16,16 2,16 0,14 0,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="402" type="sandstone-transparent_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 2,16 0,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="403" type="sandstone-transparent_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 2,16 0,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="404" type="sandstone-transparent_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 14,0 16,2 16,16 0,16 0,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="405" type="sandstone-transparent_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="406" type="sandstone-transparent_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 16,0 16,16 0,16 0,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="407" type="sandstone-transparent_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="408" type="sandstone-transparent_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="409" type="sandstone-transparent_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 16,0 16,16 0,16 0,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="410" type="sandstone-transparent_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411" type="sandstone-transparent_m31" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="412" type="sandstone-transparent_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 14,0 16,2 16,14 14,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="413" type="sandstone-transparent_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,14 14,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="414" type="sandstone-transparent_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="415" type="sandstone-transparent_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="416" type="sandstone-transparent_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="417" type="sandstone-transparent_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 14,0 16,2 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="418" type="sandstone-transparent_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="419" type="sandstone-transparent_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="420" type="sandstone-transparent_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="421" type="sandstone-transparent_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="422" type="sandstone-transparent_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="423" type="sandstone-transparent_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="424" type="sandstone-transparent_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="425" type="sandstone-transparent_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 14,0 16,2 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="426" type="sandstone-transparent_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="427" type="sandstone-transparent_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="428" type="sandstone-transparent_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="429" type="sandstone-transparent_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="430" type="sandstone-transparent_m124" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="431" type="sandstone-transparent_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="432" type="sandstone-transparent_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="433" type="sandstone-transparent_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,14 14,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="434" type="sandstone-transparent_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="435" type="sandstone-transparent_m199" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="436" type="sandstone-transparent_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="437" type="sandstone-transparent_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="438" type="sandstone-transparent_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="439" type="sandstone-transparent_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="440" type="sandstone-transparent_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="441" type="sandstone-transparent_m241" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="442" type="sandstone-transparent_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="443" type="sandstone-transparent_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="444" type="sandstone-transparent_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="445" type="sandstone-transparent_m255" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="446" type="sandstone-transparent_base" />
 <tile id="447" type="sandstone-transparent_m255_v1" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="448" type="sandstone-transparent_m255_v2" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="449" type="sandstone-transparent_m255_v3" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="450" type="sandstone-transparent_m255_v4" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="451" type="sandstone-transparent_m255_v5" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="452" type="sandstone-transparent_m255_v6" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="453" type="sandstone-transparent_m255_v7" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="454" type="sandstone-transparent_m124_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="455" type="sandstone-transparent_m199_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="456" type="sandstone-transparent_m31_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="457" type="sandstone-transparent_m241_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="458" type="sandstone-transparent_m124_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="459" type="sandstone-transparent_m199_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="460" type="sandstone-transparent_m31_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="461" type="sandstone-transparent_m241_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="462" type="sandstone-transparent_m124_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="463" type="sandstone-transparent_m199_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="464" type="sandstone-transparent_m31_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="465" type="sandstone-transparent_m241_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="466" type="lawn-sandstone_m0" probability="0" />
 <tile id="467" type="lawn-sandstone_m1" />
 <tile id="468" type="lawn-sandstone_m4" />
 <tile id="469" type="lawn-sandstone_m5" />
 <tile id="470" type="lawn-sandstone_m7" />
 <tile id="471" type="lawn-sandstone_m16" />
 <tile id="472" type="lawn-sandstone_m17" />
 <tile id="473" type="lawn-sandstone_m20" />
 <tile id="474" type="lawn-sandstone_m21" />
 <tile id="475" type="lawn-sandstone_m23" />
 <tile id="476" type="lawn-sandstone_m28" />
 <tile id="477" type="lawn-sandstone_m29" />
 <tile id="478" type="lawn-sandstone_m31" />
 <tile id="479" type="lawn-sandstone_m64" />
 <tile id="480" type="lawn-sandstone_m65" />
 <tile id="481" type="lawn-sandstone_m68" />
 <tile id="482" type="lawn-sandstone_m69" />
 <tile id="483" type="lawn-sandstone_m71" />
 <tile id="484" type="lawn-sandstone_m80" />
 <tile id="485" type="lawn-sandstone_m81" />
 <tile id="486" type="lawn-sandstone_m84" />
 <tile id="487" type="lawn-sandstone_m85" />
 <tile id="488" type="lawn-sandstone_m87" />
 <tile id="489" type="lawn-sandstone_m92" />
 <tile id="490" type="lawn-sandstone_m93" />
 <tile id="491" type="lawn-sandstone_m95" />
 <tile id="492" type="lawn-sandstone_m112" />
 <tile id="493" type="lawn-sandstone_m113" />
 <tile id="494" type="lawn-sandstone_m116" />
 <tile id="495" type="lawn-sandstone_m117" />
 <tile id="496" type="lawn-sandstone_m119" />
 <tile id="497" type="lawn-sandstone_m124" />
 <tile id="498" type="lawn-sandstone_m125" />
 <tile id="499" type="lawn-sandstone_m127" />
 <tile id="500" type="lawn-sandstone_m193" />
 <tile id="501" type="lawn-sandstone_m197" />
 <tile id="502" type="lawn-sandstone_m199" />
 <tile id="503" type="lawn-sandstone_m209" />
 <tile id="504" type="lawn-sandstone_m213" />
 <tile id="505" type="lawn-sandstone_m215" />
 <tile id="506" type="lawn-sandstone_m221" />
 <tile id="507" type="lawn-sandstone_m223" />
 <tile id="508" type="lawn-sandstone_m241" />
 <tile id="509" type="lawn-sandstone_m245" />
 <tile id="510" type="lawn-sandstone_m247" />
 <tile id="511" type="lawn-sandstone_m253" />
 <tile id="512" type="lawn-sandstone_m255" probability="0.0416667" />
 <tile id="513" type="lawn-sandstone_base" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="514" type="lawn-sandstone_m255_v1" probability="0.0416667" />
 <tile id="515" type="lawn-sandstone_m255_v2" probability="0.0416667" />
 <tile id="516" type="lawn-sandstone_m255_v3" probability="0.0416667" />
 <tile id="517" type="lawn-sandstone_m255_v4" probability="0.0416667" />
 <tile id="518" type="lawn-sandstone_m255_v5" probability="0.0416667" />
 <tile id="519" type="lawn-sandstone_m255_v6" probability="0.0416667" />
 <tile id="520" type="lawn-sandstone_m255_v7" probability="0.0416667" />
 <tile id="521" type="river_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,12 12,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="521" duration="250" />
   <frame tileid="522" duration="250" />
   <frame tileid="523" duration="250" />
   <frame tileid="524" duration="250" />
  </animation>
 </tile>
 <tile id="528" type="river_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="528" duration="250" />
   <frame tileid="529" duration="250" />
   <frame tileid="530" duration="250" />
   <frame tileid="531" duration="250" />
  </animation>
 </tile>
 <tile id="532" type="river_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="532" duration="250" />
   <frame tileid="533" duration="250" />
   <frame tileid="534" duration="250" />
   <frame tileid="535" duration="250" />
  </animation>
 </tile>
 <tile id="536" type="river_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="536" duration="250" />
   <frame tileid="537" duration="250" />
   <frame tileid="538" duration="250" />
   <frame tileid="539" duration="250" />
  </animation>
 </tile>
 <tile id="540" type="river_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="540" duration="250" />
   <frame tileid="541" duration="250" />
   <frame tileid="542" duration="250" />
   <frame tileid="543" duration="250" />
  </animation>
 </tile>
 <tile id="544" type="river_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="544" duration="250" />
   <frame tileid="545" duration="250" />
   <frame tileid="546" duration="250" />
   <frame tileid="547" duration="250" />
  </animation>
 </tile>
 <tile id="548" type="river_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="548" duration="250" />
   <frame tileid="549" duration="250" />
   <frame tileid="550" duration="250" />
   <frame tileid="551" duration="250" />
  </animation>
 </tile>
 <tile id="552" type="river_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="552" duration="250" />
   <frame tileid="553" duration="250" />
   <frame tileid="554" duration="250" />
   <frame tileid="555" duration="250" />
  </animation>
 </tile>
 <tile id="556" type="river_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="556" duration="250" />
   <frame tileid="557" duration="250" />
   <frame tileid="558" duration="250" />
   <frame tileid="559" duration="250" />
  </animation>
 </tile>
 <tile id="560" type="river_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="560" duration="250" />
   <frame tileid="561" duration="250" />
   <frame tileid="562" duration="250" />
   <frame tileid="563" duration="250" />
  </animation>
 </tile>
 <tile id="564" type="river_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="564" duration="250" />
   <frame tileid="565" duration="250" />
   <frame tileid="566" duration="250" />
   <frame tileid="567" duration="250" />
  </animation>
 </tile>
 <tile id="568" type="river_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="568" duration="250" />
   <frame tileid="569" duration="250" />
   <frame tileid="570" duration="250" />
   <frame tileid="571" duration="250" />
  </animation>
 </tile>
 <tile id="572" type="river_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="572" duration="250" />
   <frame tileid="573" duration="250" />
   <frame tileid="574" duration="250" />
   <frame tileid="575" duration="250" />
  </animation>
 </tile>
 <tile id="576" type="river_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="576" duration="250" />
   <frame tileid="577" duration="250" />
   <frame tileid="578" duration="250" />
   <frame tileid="579" duration="250" />
  </animation>
 </tile>
 <tile id="580" type="river_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="580" duration="250" />
   <frame tileid="581" duration="250" />
   <frame tileid="582" duration="250" />
   <frame tileid="583" duration="250" />
  </animation>
 </tile>
 <tile id="584" type="river_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="584" duration="250" />
   <frame tileid="585" duration="250" />
   <frame tileid="586" duration="250" />
   <frame tileid="587" duration="250" />
  </animation>
 </tile>
 <tile id="588" type="river_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="588" duration="250" />
   <frame tileid="589" duration="250" />
   <frame tileid="590" duration="250" />
   <frame tileid="591" duration="250" />
  </animation>
 </tile>
 <tile id="592" type="river_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="592" duration="250" />
   <frame tileid="593" duration="250" />
   <frame tileid="594" duration="250" />
   <frame tileid="595" duration="250" />
  </animation>
 </tile>
 <tile id="596" type="river_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="596" duration="250" />
   <frame tileid="597" duration="250" />
   <frame tileid="598" duration="250" />
   <frame tileid="599" duration="250" />
  </animation>
 </tile>
 <tile id="600" type="river_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="600" duration="250" />
   <frame tileid="601" duration="250" />
   <frame tileid="602" duration="250" />
   <frame tileid="603" duration="250" />
  </animation>
 </tile>
 <tile id="604" type="river_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="604" duration="250" />
   <frame tileid="605" duration="250" />
   <frame tileid="606" duration="250" />
   <frame tileid="607" duration="250" />
  </animation>
 </tile>
 <tile id="608" type="river_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="608" duration="250" />
   <frame tileid="609" duration="250" />
   <frame tileid="610" duration="250" />
   <frame tileid="611" duration="250" />
  </animation>
 </tile>
 <tile id="612" type="river_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="612" duration="250" />
   <frame tileid="613" duration="250" />
   <frame tileid="614" duration="250" />
   <frame tileid="615" duration="250" />
  </animation>
 </tile>
 <tile id="616" type="river_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="616" duration="250" />
   <frame tileid="617" duration="250" />
   <frame tileid="618" duration="250" />
   <frame tileid="619" duration="250" />
  </animation>
 </tile>
 <tile id="620" type="river_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="620" duration="250" />
   <frame tileid="621" duration="250" />
   <frame tileid="622" duration="250" />
   <frame tileid="623" duration="250" />
  </animation>
 </tile>
 <tile id="624" type="river_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="624" duration="250" />
   <frame tileid="625" duration="250" />
   <frame tileid="626" duration="250" />
   <frame tileid="627" duration="250" />
  </animation>
 </tile>
 <tile id="628" type="river_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="628" duration="250" />
   <frame tileid="629" duration="250" />
   <frame tileid="630" duration="250" />
   <frame tileid="631" duration="250" />
  </animation>
 </tile>
 <tile id="632" type="river_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="632" duration="250" />
   <frame tileid="633" duration="250" />
   <frame tileid="634" duration="250" />
   <frame tileid="635" duration="250" />
  </animation>
 </tile>
 <tile id="636" type="river_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="636" duration="250" />
   <frame tileid="637" duration="250" />
   <frame tileid="638" duration="250" />
   <frame tileid="639" duration="250" />
  </animation>
 </tile>
 <tile id="640" type="river_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="640" duration="250" />
   <frame tileid="641" duration="250" />
   <frame tileid="642" duration="250" />
   <frame tileid="643" duration="250" />
  </animation>
 </tile>
 <tile id="644" type="river_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="644" duration="250" />
   <frame tileid="645" duration="250" />
   <frame tileid="646" duration="250" />
   <frame tileid="647" duration="250" />
  </animation>
 </tile>
 <tile id="648" type="river_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="648" duration="250" />
   <frame tileid="649" duration="250" />
   <frame tileid="650" duration="250" />
   <frame tileid="651" duration="250" />
  </animation>
 </tile>
 <tile id="652" type="river_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="652" duration="250" />
   <frame tileid="653" duration="250" />
   <frame tileid="654" duration="250" />
   <frame tileid="655" duration="250" />
  </animation>
 </tile>
 <tile id="656" type="river_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="656" duration="250" />
   <frame tileid="657" duration="250" />
   <frame tileid="658" duration="250" />
   <frame tileid="659" duration="250" />
  </animation>
 </tile>
 <tile id="660" type="river_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="660" duration="250" />
   <frame tileid="661" duration="250" />
   <frame tileid="662" duration="250" />
   <frame tileid="663" duration="250" />
  </animation>
 </tile>
 <tile id="664" type="river_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="664" duration="250" />
   <frame tileid="665" duration="250" />
   <frame tileid="666" duration="250" />
   <frame tileid="667" duration="250" />
  </animation>
 </tile>
 <tile id="668" type="river_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="668" duration="250" />
   <frame tileid="669" duration="250" />
   <frame tileid="670" duration="250" />
   <frame tileid="671" duration="250" />
  </animation>
 </tile>
 <tile id="672" type="river_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="672" duration="250" />
   <frame tileid="673" duration="250" />
   <frame tileid="674" duration="250" />
   <frame tileid="675" duration="250" />
  </animation>
 </tile>
 <tile id="676" type="river_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="676" duration="250" />
   <frame tileid="677" duration="250" />
   <frame tileid="678" duration="250" />
   <frame tileid="679" duration="250" />
  </animation>
 </tile>
 <tile id="680" type="river_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="680" duration="250" />
   <frame tileid="681" duration="250" />
   <frame tileid="682" duration="250" />
   <frame tileid="683" duration="250" />
  </animation>
 </tile>
 <tile id="684" type="river_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="684" duration="250" />
   <frame tileid="685" duration="250" />
   <frame tileid="686" duration="250" />
   <frame tileid="687" duration="250" />
  </animation>
 </tile>
 <tile id="688" type="river_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="688" duration="250" />
   <frame tileid="689" duration="250" />
   <frame tileid="690" duration="250" />
   <frame tileid="691" duration="250" />
  </animation>
 </tile>
 <tile id="692" type="river_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="692" duration="250" />
   <frame tileid="693" duration="250" />
   <frame tileid="694" duration="250" />
   <frame tileid="695" duration="250" />
  </animation>
 </tile>
 <tile id="696" type="river_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="696" duration="250" />
   <frame tileid="697" duration="250" />
   <frame tileid="698" duration="250" />
   <frame tileid="699" duration="250" />
  </animation>
 </tile>
 <tile id="700" type="river_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="700" duration="250" />
   <frame tileid="701" duration="250" />
   <frame tileid="702" duration="250" />
   <frame tileid="703" duration="250" />
  </animation>
 </tile>
 <tile id="704" type="river_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="704" duration="250" />
   <frame tileid="705" duration="250" />
   <frame tileid="706" duration="250" />
   <frame tileid="707" duration="250" />
  </animation>
 </tile>
 <tile id="708" type="river_m255" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="708" duration="250" />
   <frame tileid="709" duration="250" />
   <frame tileid="710" duration="250" />
   <frame tileid="711" duration="250" />
  </animation>
 </tile>
 <tile id="712" type="river_base" />
 <tile id="713" type="river_m255_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="713" duration="250" />
   <frame tileid="714" duration="250" />
   <frame tileid="715" duration="250" />
   <frame tileid="716" duration="250" />
  </animation>
 </tile>
 <tile id="717" type="fence_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="6" height="9" />
  </objectgroup>
 </tile>
 <tile id="718" type="fence_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="719" type="fence_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="720" type="fence_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="721" type="fence_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="722" type="fence_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="6" height="9" />
  </objectgroup>
 </tile>
 <tile id="723" type="fence_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="724" type="fence_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="725" type="fence_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="726" type="fence_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="727" type="fence_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="728" type="fence_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="729" type="fence_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 5,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="730" type="fence_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="731" type="fence_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="732" type="fence_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="733" type="fence_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="734" type="fence_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="735" type="fence_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="736" type="fence_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="737" type="fence_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="738" type="fence_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="739" type="fence_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="740" type="fence_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="741" type="fence_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="742" type="fence_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="743" type="fence_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="11" height="9" />
  </objectgroup>
 </tile>
 <tile id="744" type="fence_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="745" type="fence_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="746" type="fence_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="747" type="fence_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="748" type="fence_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="16" height="9" />
  </objectgroup>
 </tile>
 <tile id="749" type="fence_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="750" type="fence_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="751" type="fence_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="752" type="fence_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="753" type="fence_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="754" type="fence_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="755" type="fence_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="756" type="fence_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="757" type="fence_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="758" type="fence_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="759" type="fence_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="760" type="fence_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="761" type="fence_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="762" type="fence_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,0 11,0 11,7 16,7 16,16 0,16 0,7 5,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="763" type="fence_m255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="764" type="fence_base" />
 <tile id="765" type="bridge" />
 <tile id="766" type="stairs" />
 <tile id="767" type="stairs_right" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="sea" color="#5fb2e6" tile="0" probability="1" />
   <wangcolor name="beach" color="#cf9a5c" tile="216" probability="1" />
   <wangcolor name="path" color="#ab6e45" tile="274" probability="1" />
   <wangcolor name="lawn" color="#62b046" tile="329" probability="1" />
   <wangcolor name="crops" color="#ab6e45" tile="397" probability="1" />
   <wangcolor name="sandstone" color="#834c3c" tile="445" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="446" probability="1" />
   <wangcolor name="river" color="#834c3c" tile="708" probability="1" />
   <wangcolor name="fence" color="#ab6e45" tile="763" probability="1" />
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
   <wangtile tileid="283" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="284" wangid="4,3,3,3,3,3,3,3" />
   <wangtile tileid="285" wangid="3,3,4,3,3,3,3,3" />
   <wangtile tileid="286" wangid="4,3,4,3,3,3,3,3" />
   <wangtile tileid="287" wangid="4,4,4,3,3,3,3,3" />
   <wangtile tileid="288" wangid="3,3,3,3,4,3,3,3" />
   <wangtile tileid="289" wangid="4,3,3,3,4,3,3,3" />
   <wangtile tileid="290" wangid="3,3,4,3,4,3,3,3" />
   <wangtile tileid="291" wangid="4,3,4,3,4,3,3,3" />
   <wangtile tileid="292" wangid="4,4,4,3,4,3,3,3" />
   <wangtile tileid="293" wangid="3,3,4,4,4,3,3,3" />
   <wangtile tileid="294" wangid="4,3,4,4,4,3,3,3" />
   <wangtile tileid="295" wangid="4,4,4,4,4,3,3,3" />
   <wangtile tileid="296" wangid="3,3,3,3,3,3,4,3" />
   <wangtile tileid="297" wangid="4,3,3,3,3,3,4,3" />
   <wangtile tileid="298" wangid="3,3,4,3,3,3,4,3" />
   <wangtile tileid="299" wangid="4,3,4,3,3,3,4,3" />
   <wangtile tileid="300" wangid="4,4,4,3,3,3,4,3" />
   <wangtile tileid="301" wangid="3,3,3,3,4,3,4,3" />
   <wangtile tileid="302" wangid="4,3,3,3,4,3,4,3" />
   <wangtile tileid="303" wangid="3,3,4,3,4,3,4,3" />
   <wangtile tileid="304" wangid="4,3,4,3,4,3,4,3" />
   <wangtile tileid="305" wangid="4,4,4,3,4,3,4,3" />
   <wangtile tileid="306" wangid="3,3,4,4,4,3,4,3" />
   <wangtile tileid="307" wangid="4,3,4,4,4,3,4,3" />
   <wangtile tileid="308" wangid="4,4,4,4,4,3,4,3" />
   <wangtile tileid="309" wangid="3,3,3,3,4,4,4,3" />
   <wangtile tileid="310" wangid="4,3,3,3,4,4,4,3" />
   <wangtile tileid="311" wangid="3,3,4,3,4,4,4,3" />
   <wangtile tileid="312" wangid="4,3,4,3,4,4,4,3" />
   <wangtile tileid="313" wangid="4,4,4,3,4,4,4,3" />
   <wangtile tileid="314" wangid="3,3,4,4,4,4,4,3" />
   <wangtile tileid="315" wangid="4,3,4,4,4,4,4,3" />
   <wangtile tileid="316" wangid="4,4,4,4,4,4,4,3" />
   <wangtile tileid="317" wangid="4,3,3,3,3,3,4,4" />
   <wangtile tileid="318" wangid="4,3,4,3,3,3,4,4" />
   <wangtile tileid="319" wangid="4,4,4,3,3,3,4,4" />
   <wangtile tileid="320" wangid="4,3,3,3,4,3,4,4" />
   <wangtile tileid="321" wangid="4,3,4,3,4,3,4,4" />
   <wangtile tileid="322" wangid="4,4,4,3,4,3,4,4" />
   <wangtile tileid="323" wangid="4,3,4,4,4,3,4,4" />
   <wangtile tileid="324" wangid="4,4,4,4,4,3,4,4" />
   <wangtile tileid="325" wangid="4,3,3,3,4,4,4,4" />
   <wangtile tileid="326" wangid="4,3,4,3,4,4,4,4" />
   <wangtile tileid="327" wangid="4,4,4,3,4,4,4,4" />
   <wangtile tileid="328" wangid="4,3,4,4,4,4,4,4" />
   <wangtile tileid="329" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="330" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="331" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="332" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="333" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="334" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="335" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="336" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="337" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="338" wangid="3,3,4,4,4,4,4,3" />
   <wangtile tileid="339" wangid="4,4,4,3,3,3,4,4" />
   <wangtile tileid="340" wangid="4,4,4,4,4,3,3,3" />
   <wangtile tileid="341" wangid="4,3,3,3,4,4,4,4" />
   <wangtile tileid="342" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="343" wangid="4,2,2,2,2,2,2,2" />
   <wangtile tileid="344" wangid="2,2,4,2,2,2,2,2" />
   <wangtile tileid="345" wangid="4,2,4,2,2,2,2,2" />
   <wangtile tileid="346" wangid="4,4,4,2,2,2,2,2" />
   <wangtile tileid="347" wangid="2,2,2,2,4,2,2,2" />
   <wangtile tileid="348" wangid="4,2,2,2,4,2,2,2" />
   <wangtile tileid="349" wangid="2,2,4,2,4,2,2,2" />
   <wangtile tileid="350" wangid="4,2,4,2,4,2,2,2" />
   <wangtile tileid="351" wangid="4,4,4,2,4,2,2,2" />
   <wangtile tileid="352" wangid="2,2,4,4,4,2,2,2" />
   <wangtile tileid="353" wangid="4,2,4,4,4,2,2,2" />
   <wangtile tileid="354" wangid="4,4,4,4,4,2,2,2" />
   <wangtile tileid="355" wangid="2,2,2,2,2,2,4,2" />
   <wangtile tileid="356" wangid="4,2,2,2,2,2,4,2" />
   <wangtile tileid="357" wangid="2,2,4,2,2,2,4,2" />
   <wangtile tileid="358" wangid="4,2,4,2,2,2,4,2" />
   <wangtile tileid="359" wangid="4,4,4,2,2,2,4,2" />
   <wangtile tileid="360" wangid="2,2,2,2,4,2,4,2" />
   <wangtile tileid="361" wangid="4,2,2,2,4,2,4,2" />
   <wangtile tileid="362" wangid="2,2,4,2,4,2,4,2" />
   <wangtile tileid="363" wangid="4,2,4,2,4,2,4,2" />
   <wangtile tileid="364" wangid="4,4,4,2,4,2,4,2" />
   <wangtile tileid="365" wangid="2,2,4,4,4,2,4,2" />
   <wangtile tileid="366" wangid="4,2,4,4,4,2,4,2" />
   <wangtile tileid="367" wangid="4,4,4,4,4,2,4,2" />
   <wangtile tileid="368" wangid="2,2,2,2,4,4,4,2" />
   <wangtile tileid="369" wangid="4,2,2,2,4,4,4,2" />
   <wangtile tileid="370" wangid="2,2,4,2,4,4,4,2" />
   <wangtile tileid="371" wangid="4,2,4,2,4,4,4,2" />
   <wangtile tileid="372" wangid="4,4,4,2,4,4,4,2" />
   <wangtile tileid="373" wangid="2,2,4,4,4,4,4,2" />
   <wangtile tileid="374" wangid="4,2,4,4,4,4,4,2" />
   <wangtile tileid="375" wangid="4,4,4,4,4,4,4,2" />
   <wangtile tileid="376" wangid="4,2,2,2,2,2,4,4" />
   <wangtile tileid="377" wangid="4,2,4,2,2,2,4,4" />
   <wangtile tileid="378" wangid="4,4,4,2,2,2,4,4" />
   <wangtile tileid="379" wangid="4,2,2,2,4,2,4,4" />
   <wangtile tileid="380" wangid="4,2,4,2,4,2,4,4" />
   <wangtile tileid="381" wangid="4,4,4,2,4,2,4,4" />
   <wangtile tileid="382" wangid="4,2,4,4,4,2,4,4" />
   <wangtile tileid="383" wangid="4,4,4,4,4,2,4,4" />
   <wangtile tileid="384" wangid="4,2,2,2,4,4,4,4" />
   <wangtile tileid="385" wangid="4,2,4,2,4,4,4,4" />
   <wangtile tileid="386" wangid="4,4,4,2,4,4,4,4" />
   <wangtile tileid="387" wangid="4,2,4,4,4,4,4,4" />
   <wangtile tileid="388" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="389" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="390" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="391" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="392" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="393" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="394" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="395" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="396" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="397" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="398" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="399" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="400" wangid="6,7,7,7,7,7,7,7" />
   <wangtile tileid="401" wangid="7,7,6,7,7,7,7,7" />
   <wangtile tileid="402" wangid="6,7,6,7,7,7,7,7" />
   <wangtile tileid="403" wangid="6,6,6,7,7,7,7,7" />
   <wangtile tileid="404" wangid="7,7,7,7,6,7,7,7" />
   <wangtile tileid="405" wangid="6,7,7,7,6,7,7,7" />
   <wangtile tileid="406" wangid="7,7,6,7,6,7,7,7" />
   <wangtile tileid="407" wangid="6,7,6,7,6,7,7,7" />
   <wangtile tileid="408" wangid="6,6,6,7,6,7,7,7" />
   <wangtile tileid="409" wangid="7,7,6,6,6,7,7,7" />
   <wangtile tileid="410" wangid="6,7,6,6,6,7,7,7" />
   <wangtile tileid="411" wangid="6,6,6,6,6,7,7,7" />
   <wangtile tileid="412" wangid="7,7,7,7,7,7,6,7" />
   <wangtile tileid="413" wangid="6,7,7,7,7,7,6,7" />
   <wangtile tileid="414" wangid="7,7,6,7,7,7,6,7" />
   <wangtile tileid="415" wangid="6,7,6,7,7,7,6,7" />
   <wangtile tileid="416" wangid="6,6,6,7,7,7,6,7" />
   <wangtile tileid="417" wangid="7,7,7,7,6,7,6,7" />
   <wangtile tileid="418" wangid="6,7,7,7,6,7,6,7" />
   <wangtile tileid="419" wangid="7,7,6,7,6,7,6,7" />
   <wangtile tileid="420" wangid="6,7,6,7,6,7,6,7" />
   <wangtile tileid="421" wangid="6,6,6,7,6,7,6,7" />
   <wangtile tileid="422" wangid="7,7,6,6,6,7,6,7" />
   <wangtile tileid="423" wangid="6,7,6,6,6,7,6,7" />
   <wangtile tileid="424" wangid="6,6,6,6,6,7,6,7" />
   <wangtile tileid="425" wangid="7,7,7,7,6,6,6,7" />
   <wangtile tileid="426" wangid="6,7,7,7,6,6,6,7" />
   <wangtile tileid="427" wangid="7,7,6,7,6,6,6,7" />
   <wangtile tileid="428" wangid="6,7,6,7,6,6,6,7" />
   <wangtile tileid="429" wangid="6,6,6,7,6,6,6,7" />
   <wangtile tileid="430" wangid="7,7,6,6,6,6,6,7" />
   <wangtile tileid="431" wangid="6,7,6,6,6,6,6,7" />
   <wangtile tileid="432" wangid="6,6,6,6,6,6,6,7" />
   <wangtile tileid="433" wangid="6,7,7,7,7,7,6,6" />
   <wangtile tileid="434" wangid="6,7,6,7,7,7,6,6" />
   <wangtile tileid="435" wangid="6,6,6,7,7,7,6,6" />
   <wangtile tileid="436" wangid="6,7,7,7,6,7,6,6" />
   <wangtile tileid="437" wangid="6,7,6,7,6,7,6,6" />
   <wangtile tileid="438" wangid="6,6,6,7,6,7,6,6" />
   <wangtile tileid="439" wangid="6,7,6,6,6,7,6,6" />
   <wangtile tileid="440" wangid="6,6,6,6,6,7,6,6" />
   <wangtile tileid="441" wangid="6,7,7,7,6,6,6,6" />
   <wangtile tileid="442" wangid="6,7,6,7,6,6,6,6" />
   <wangtile tileid="443" wangid="6,6,6,7,6,6,6,6" />
   <wangtile tileid="444" wangid="6,7,6,6,6,6,6,6" />
   <wangtile tileid="445" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="446" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="447" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="448" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="449" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="450" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="451" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="452" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="453" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="454" wangid="7,7,6,6,6,6,6,7" />
   <wangtile tileid="455" wangid="6,6,6,7,7,7,6,6" />
   <wangtile tileid="456" wangid="6,6,6,6,6,7,7,7" />
   <wangtile tileid="457" wangid="6,7,7,7,6,6,6,6" />
   <wangtile tileid="458" wangid="7,7,6,6,6,6,6,7" />
   <wangtile tileid="459" wangid="6,6,6,7,7,7,6,6" />
   <wangtile tileid="460" wangid="6,6,6,6,6,7,7,7" />
   <wangtile tileid="461" wangid="6,7,7,7,6,6,6,6" />
   <wangtile tileid="462" wangid="7,7,6,6,6,6,6,7" />
   <wangtile tileid="463" wangid="6,6,6,7,7,7,6,6" />
   <wangtile tileid="464" wangid="6,6,6,6,6,7,7,7" />
   <wangtile tileid="465" wangid="6,7,7,7,6,6,6,6" />
   <wangtile tileid="466" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="467" wangid="4,6,6,6,6,6,6,6" />
   <wangtile tileid="468" wangid="6,6,4,6,6,6,6,6" />
   <wangtile tileid="469" wangid="4,6,4,6,6,6,6,6" />
   <wangtile tileid="470" wangid="4,4,4,6,6,6,6,6" />
   <wangtile tileid="471" wangid="6,6,6,6,4,6,6,6" />
   <wangtile tileid="472" wangid="4,6,6,6,4,6,6,6" />
   <wangtile tileid="473" wangid="6,6,4,6,4,6,6,6" />
   <wangtile tileid="474" wangid="4,6,4,6,4,6,6,6" />
   <wangtile tileid="475" wangid="4,4,4,6,4,6,6,6" />
   <wangtile tileid="476" wangid="6,6,4,4,4,6,6,6" />
   <wangtile tileid="477" wangid="4,6,4,4,4,6,6,6" />
   <wangtile tileid="478" wangid="4,4,4,4,4,6,6,6" />
   <wangtile tileid="479" wangid="6,6,6,6,6,6,4,6" />
   <wangtile tileid="480" wangid="4,6,6,6,6,6,4,6" />
   <wangtile tileid="481" wangid="6,6,4,6,6,6,4,6" />
   <wangtile tileid="482" wangid="4,6,4,6,6,6,4,6" />
   <wangtile tileid="483" wangid="4,4,4,6,6,6,4,6" />
   <wangtile tileid="484" wangid="6,6,6,6,4,6,4,6" />
   <wangtile tileid="485" wangid="4,6,6,6,4,6,4,6" />
   <wangtile tileid="486" wangid="6,6,4,6,4,6,4,6" />
   <wangtile tileid="487" wangid="4,6,4,6,4,6,4,6" />
   <wangtile tileid="488" wangid="4,4,4,6,4,6,4,6" />
   <wangtile tileid="489" wangid="6,6,4,4,4,6,4,6" />
   <wangtile tileid="490" wangid="4,6,4,4,4,6,4,6" />
   <wangtile tileid="491" wangid="4,4,4,4,4,6,4,6" />
   <wangtile tileid="492" wangid="6,6,6,6,4,4,4,6" />
   <wangtile tileid="493" wangid="4,6,6,6,4,4,4,6" />
   <wangtile tileid="494" wangid="6,6,4,6,4,4,4,6" />
   <wangtile tileid="495" wangid="4,6,4,6,4,4,4,6" />
   <wangtile tileid="496" wangid="4,4,4,6,4,4,4,6" />
   <wangtile tileid="497" wangid="6,6,4,4,4,4,4,6" />
   <wangtile tileid="498" wangid="4,6,4,4,4,4,4,6" />
   <wangtile tileid="499" wangid="4,4,4,4,4,4,4,6" />
   <wangtile tileid="500" wangid="4,6,6,6,6,6,4,4" />
   <wangtile tileid="501" wangid="4,6,4,6,6,6,4,4" />
   <wangtile tileid="502" wangid="4,4,4,6,6,6,4,4" />
   <wangtile tileid="503" wangid="4,6,6,6,4,6,4,4" />
   <wangtile tileid="504" wangid="4,6,4,6,4,6,4,4" />
   <wangtile tileid="505" wangid="4,4,4,6,4,6,4,4" />
   <wangtile tileid="506" wangid="4,6,4,4,4,6,4,4" />
   <wangtile tileid="507" wangid="4,4,4,4,4,6,4,4" />
   <wangtile tileid="508" wangid="4,6,6,6,4,4,4,4" />
   <wangtile tileid="509" wangid="4,6,4,6,4,4,4,4" />
   <wangtile tileid="510" wangid="4,4,4,6,4,4,4,4" />
   <wangtile tileid="511" wangid="4,6,4,4,4,4,4,4" />
   <wangtile tileid="512" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="513" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="514" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="515" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="516" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="517" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="518" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="519" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="520" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="521" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="528" wangid="8,7,7,7,7,7,7,7" />
   <wangtile tileid="532" wangid="7,7,8,7,7,7,7,7" />
   <wangtile tileid="536" wangid="8,7,8,7,7,7,7,7" />
   <wangtile tileid="540" wangid="8,8,8,7,7,7,7,7" />
   <wangtile tileid="544" wangid="7,7,7,7,8,7,7,7" />
   <wangtile tileid="548" wangid="8,7,7,7,8,7,7,7" />
   <wangtile tileid="552" wangid="7,7,8,7,8,7,7,7" />
   <wangtile tileid="556" wangid="8,7,8,7,8,7,7,7" />
   <wangtile tileid="560" wangid="8,8,8,7,8,7,7,7" />
   <wangtile tileid="564" wangid="7,7,8,8,8,7,7,7" />
   <wangtile tileid="568" wangid="8,7,8,8,8,7,7,7" />
   <wangtile tileid="572" wangid="8,8,8,8,8,7,7,7" />
   <wangtile tileid="576" wangid="7,7,7,7,7,7,8,7" />
   <wangtile tileid="580" wangid="8,7,7,7,7,7,8,7" />
   <wangtile tileid="584" wangid="7,7,8,7,7,7,8,7" />
   <wangtile tileid="588" wangid="8,7,8,7,7,7,8,7" />
   <wangtile tileid="592" wangid="8,8,8,7,7,7,8,7" />
   <wangtile tileid="596" wangid="7,7,7,7,8,7,8,7" />
   <wangtile tileid="600" wangid="8,7,7,7,8,7,8,7" />
   <wangtile tileid="604" wangid="7,7,8,7,8,7,8,7" />
   <wangtile tileid="608" wangid="8,7,8,7,8,7,8,7" />
   <wangtile tileid="612" wangid="8,8,8,7,8,7,8,7" />
   <wangtile tileid="616" wangid="7,7,8,8,8,7,8,7" />
   <wangtile tileid="620" wangid="8,7,8,8,8,7,8,7" />
   <wangtile tileid="624" wangid="8,8,8,8,8,7,8,7" />
   <wangtile tileid="628" wangid="7,7,7,7,8,8,8,7" />
   <wangtile tileid="632" wangid="8,7,7,7,8,8,8,7" />
   <wangtile tileid="636" wangid="7,7,8,7,8,8,8,7" />
   <wangtile tileid="640" wangid="8,7,8,7,8,8,8,7" />
   <wangtile tileid="644" wangid="8,8,8,7,8,8,8,7" />
   <wangtile tileid="648" wangid="7,7,8,8,8,8,8,7" />
   <wangtile tileid="652" wangid="8,7,8,8,8,8,8,7" />
   <wangtile tileid="656" wangid="8,8,8,8,8,8,8,7" />
   <wangtile tileid="660" wangid="8,7,7,7,7,7,8,8" />
   <wangtile tileid="664" wangid="8,7,8,7,7,7,8,8" />
   <wangtile tileid="668" wangid="8,8,8,7,7,7,8,8" />
   <wangtile tileid="672" wangid="8,7,7,7,8,7,8,8" />
   <wangtile tileid="676" wangid="8,7,8,7,8,7,8,8" />
   <wangtile tileid="680" wangid="8,8,8,7,8,7,8,8" />
   <wangtile tileid="684" wangid="8,7,8,8,8,7,8,8" />
   <wangtile tileid="688" wangid="8,8,8,8,8,7,8,8" />
   <wangtile tileid="692" wangid="8,7,7,7,8,8,8,8" />
   <wangtile tileid="696" wangid="8,7,8,7,8,8,8,8" />
   <wangtile tileid="700" wangid="8,8,8,7,8,8,8,8" />
   <wangtile tileid="704" wangid="8,7,8,8,8,8,8,8" />
   <wangtile tileid="708" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="712" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="713" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="717" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="718" wangid="9,7,7,7,7,7,7,7" />
   <wangtile tileid="719" wangid="7,7,9,7,7,7,7,7" />
   <wangtile tileid="720" wangid="9,7,9,7,7,7,7,7" />
   <wangtile tileid="721" wangid="9,9,9,7,7,7,7,7" />
   <wangtile tileid="722" wangid="7,7,7,7,9,7,7,7" />
   <wangtile tileid="723" wangid="9,7,7,7,9,7,7,7" />
   <wangtile tileid="724" wangid="7,7,9,7,9,7,7,7" />
   <wangtile tileid="725" wangid="9,7,9,7,9,7,7,7" />
   <wangtile tileid="726" wangid="9,9,9,7,9,7,7,7" />
   <wangtile tileid="727" wangid="7,7,9,9,9,7,7,7" />
   <wangtile tileid="728" wangid="9,7,9,9,9,7,7,7" />
   <wangtile tileid="729" wangid="9,9,9,9,9,7,7,7" />
   <wangtile tileid="730" wangid="7,7,7,7,7,7,9,7" />
   <wangtile tileid="731" wangid="9,7,7,7,7,7,9,7" />
   <wangtile tileid="732" wangid="7,7,9,7,7,7,9,7" />
   <wangtile tileid="733" wangid="9,7,9,7,7,7,9,7" />
   <wangtile tileid="734" wangid="9,9,9,7,7,7,9,7" />
   <wangtile tileid="735" wangid="7,7,7,7,9,7,9,7" />
   <wangtile tileid="736" wangid="9,7,7,7,9,7,9,7" />
   <wangtile tileid="737" wangid="7,7,9,7,9,7,9,7" />
   <wangtile tileid="738" wangid="9,7,9,7,9,7,9,7" />
   <wangtile tileid="739" wangid="9,9,9,7,9,7,9,7" />
   <wangtile tileid="740" wangid="7,7,9,9,9,7,9,7" />
   <wangtile tileid="741" wangid="9,7,9,9,9,7,9,7" />
   <wangtile tileid="742" wangid="9,9,9,9,9,7,9,7" />
   <wangtile tileid="743" wangid="7,7,7,7,9,9,9,7" />
   <wangtile tileid="744" wangid="9,7,7,7,9,9,9,7" />
   <wangtile tileid="745" wangid="7,7,9,7,9,9,9,7" />
   <wangtile tileid="746" wangid="9,7,9,7,9,9,9,7" />
   <wangtile tileid="747" wangid="9,9,9,7,9,9,9,7" />
   <wangtile tileid="748" wangid="7,7,9,9,9,9,9,7" />
   <wangtile tileid="749" wangid="9,7,9,9,9,9,9,7" />
   <wangtile tileid="750" wangid="9,9,9,9,9,9,9,7" />
   <wangtile tileid="751" wangid="9,7,7,7,7,7,9,9" />
   <wangtile tileid="752" wangid="9,7,9,7,7,7,9,9" />
   <wangtile tileid="753" wangid="9,9,9,7,7,7,9,9" />
   <wangtile tileid="754" wangid="9,7,7,7,9,7,9,9" />
   <wangtile tileid="755" wangid="9,7,9,7,9,7,9,9" />
   <wangtile tileid="756" wangid="9,9,9,7,9,7,9,9" />
   <wangtile tileid="757" wangid="9,7,9,9,9,7,9,9" />
   <wangtile tileid="758" wangid="9,9,9,9,9,7,9,9" />
   <wangtile tileid="759" wangid="9,7,7,7,9,9,9,9" />
   <wangtile tileid="760" wangid="9,7,9,7,9,9,9,9" />
   <wangtile tileid="761" wangid="9,9,9,7,9,9,9,9" />
   <wangtile tileid="762" wangid="9,7,9,9,9,9,9,9" />
   <wangtile tileid="763" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="764" wangid="7,7,7,7,7,7,7,7" />
  </wangset>
 </wangsets>
</tileset>
