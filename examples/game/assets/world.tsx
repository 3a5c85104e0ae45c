<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: f274c776 -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="272" columns="16">
 <image source="world.png" width="288" height="306" />
 <tile id="0" type="water" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="166" />
   <frame tileid="1" duration="167" />
   <frame tileid="2" duration="167" />
   <frame tileid="3" duration="166" />
   <frame tileid="4" duration="167" />
   <frame tileid="5" duration="167" />
   <frame tileid="6" duration="166" />
   <frame tileid="7" duration="167" />
  </animation>
 </tile>
 <tile id="8" type="water_v1" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="166" />
   <frame tileid="9" duration="167" />
   <frame tileid="10" duration="167" />
   <frame tileid="11" duration="166" />
   <frame tileid="12" duration="167" />
   <frame tileid="13" duration="167" />
   <frame tileid="14" duration="166" />
   <frame tileid="15" duration="167" />
  </animation>
 </tile>
 <tile id="16" type="water_v2" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="166" />
   <frame tileid="17" duration="167" />
   <frame tileid="18" duration="167" />
   <frame tileid="19" duration="166" />
   <frame tileid="20" duration="167" />
   <frame tileid="21" duration="167" />
   <frame tileid="22" duration="166" />
   <frame tileid="23" duration="167" />
  </animation>
 </tile>
 <tile id="24" type="water_v3" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="166" />
   <frame tileid="25" duration="167" />
   <frame tileid="26" duration="167" />
   <frame tileid="27" duration="166" />
   <frame tileid="28" duration="167" />
   <frame tileid="29" duration="167" />
   <frame tileid="30" duration="166" />
   <frame tileid="31" duration="167" />
  </animation>
 </tile>
 <tile id="32" type="water_v4" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="166" />
   <frame tileid="33" duration="167" />
   <frame tileid="34" duration="167" />
   <frame tileid="35" duration="166" />
   <frame tileid="36" duration="167" />
   <frame tileid="37" duration="167" />
   <frame tileid="38" duration="166" />
   <frame tileid="39" duration="167" />
  </animation>
 </tile>
 <tile id="40" type="water_v5" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="166" />
   <frame tileid="41" duration="167" />
   <frame tileid="42" duration="167" />
   <frame tileid="43" duration="166" />
   <frame tileid="44" duration="167" />
   <frame tileid="45" duration="167" />
   <frame tileid="46" duration="166" />
   <frame tileid="47" duration="167" />
  </animation>
 </tile>
 <tile id="48" type="water_v6" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="166" />
   <frame tileid="49" duration="167" />
   <frame tileid="50" duration="167" />
   <frame tileid="51" duration="166" />
   <frame tileid="52" duration="167" />
   <frame tileid="53" duration="167" />
   <frame tileid="54" duration="166" />
   <frame tileid="55" duration="167" />
  </animation>
 </tile>
 <tile id="56" type="water_v7" probability="0.125">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="56" duration="166" />
   <frame tileid="57" duration="167" />
   <frame tileid="58" duration="167" />
   <frame tileid="59" duration="166" />
   <frame tileid="60" duration="167" />
   <frame tileid="61" duration="167" />
   <frame tileid="62" duration="166" />
   <frame tileid="63" duration="167" />
  </animation>
 </tile>
 <tile id="64" type="sand-water_m0" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="splash" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="64" duration="166" />
   <frame tileid="65" duration="167" />
   <frame tileid="66" duration="167" />
   <frame tileid="67" duration="166" />
   <frame tileid="68" duration="167" />
   <frame tileid="69" duration="167" />
   <frame tileid="70" duration="166" />
   <frame tileid="71" duration="167" />
  </animation>
 </tile>
 <tile id="72" type="sand-water_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="72" duration="166" />
   <frame tileid="73" duration="167" />
   <frame tileid="74" duration="167" />
   <frame tileid="75" duration="166" />
   <frame tileid="76" duration="167" />
   <frame tileid="77" duration="167" />
   <frame tileid="78" duration="166" />
   <frame tileid="79" duration="167" />
  </animation>
 </tile>
 <tile id="80" type="sand-water_m2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="80" duration="166" />
   <frame tileid="81" duration="167" />
   <frame tileid="82" duration="167" />
   <frame tileid="83" duration="166" />
   <frame tileid="84" duration="167" />
   <frame tileid="85" duration="167" />
   <frame tileid="86" duration="166" />
   <frame tileid="87" duration="167" />
  </animation>
 </tile>
 <tile id="88" type="sand-water_m3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="88" duration="166" />
   <frame tileid="89" duration="167" />
   <frame tileid="90" duration="167" />
   <frame tileid="91" duration="166" />
   <frame tileid="92" duration="167" />
   <frame tileid="93" duration="167" />
   <frame tileid="94" duration="166" />
   <frame tileid="95" duration="167" />
  </animation>
 </tile>
 <tile id="96" type="sand-water_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
   <object id="3" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="96" duration="166" />
   <frame tileid="97" duration="167" />
   <frame tileid="98" duration="167" />
   <frame tileid="99" duration="166" />
   <frame tileid="100" duration="167" />
   <frame tileid="101" duration="167" />
   <frame tileid="102" duration="166" />
   <frame tileid="103" duration="167" />
  </animation>
 </tile>
 <tile id="104" type="sand-water_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
   <object id="2" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="104" duration="166" />
   <frame tileid="105" duration="167" />
   <frame tileid="106" duration="167" />
   <frame tileid="107" duration="166" />
   <frame tileid="108" duration="167" />
   <frame tileid="109" duration="167" />
   <frame tileid="110" duration="166" />
   <frame tileid="111" duration="167" />
  </animation>
 </tile>
 <tile id="112" type="sand-water_m6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="112" duration="166" />
   <frame tileid="113" duration="167" />
   <frame tileid="114" duration="167" />
   <frame tileid="115" duration="166" />
   <frame tileid="116" duration="167" />
   <frame tileid="117" duration="167" />
   <frame tileid="118" duration="166" />
   <frame tileid="119" duration="167" />
  </animation>
 </tile>
 <tile id="120" type="sand-water_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="120" duration="166" />
   <frame tileid="121" duration="167" />
   <frame tileid="122" duration="167" />
   <frame tileid="123" duration="166" />
   <frame tileid="124" duration="167" />
   <frame tileid="125" duration="167" />
   <frame tileid="126" duration="166" />
   <frame tileid="127" duration="167" />
  </animation>
 </tile>
 <tile id="128" type="sand-water_m8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="128" duration="166" />
   <frame tileid="129" duration="167" />
   <frame tileid="130" duration="167" />
   <frame tileid="131" duration="166" />
   <frame tileid="132" duration="167" />
   <frame tileid="133" duration="167" />
   <frame tileid="134" duration="166" />
   <frame tileid="135" duration="167" />
  </animation>
 </tile>
 <tile id="136" type="sand-water_m9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="136" duration="166" />
   <frame tileid="137" duration="167" />
   <frame tileid="138" duration="167" />
   <frame tileid="139" duration="166" />
   <frame tileid="140" duration="167" />
   <frame tileid="141" duration="167" />
   <frame tileid="142" duration="166" />
   <frame tileid="143" duration="167" />
  </animation>
 </tile>
 <tile id="144" type="sand-water_m10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="144" duration="166" />
   <frame tileid="145" duration="167" />
   <frame tileid="146" duration="167" />
   <frame tileid="147" duration="166" />
   <frame tileid="148" duration="167" />
   <frame tileid="149" duration="167" />
   <frame tileid="150" duration="166" />
   <frame tileid="151" duration="167" />
  </animation>
 </tile>
 <tile id="152" type="sand-water_m11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="152" duration="166" />
   <frame tileid="153" duration="167" />
   <frame tileid="154" duration="167" />
   <frame tileid="155" duration="166" />
   <frame tileid="156" duration="167" />
   <frame tileid="157" duration="167" />
   <frame tileid="158" duration="166" />
   <frame tileid="159" duration="167" />
  </animation>
 </tile>
 <tile id="160" type="sand-water_m12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="160" duration="166" />
   <frame tileid="161" duration="167" />
   <frame tileid="162" duration="167" />
   <frame tileid="163" duration="166" />
   <frame tileid="164" duration="167" />
   <frame tileid="165" duration="167" />
   <frame tileid="166" duration="166" />
   <frame tileid="167" duration="167" />
  </animation>
 </tile>
 <tile id="168" type="sand-water_m13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="168" duration="166" />
   <frame tileid="169" duration="167" />
   <frame tileid="170" duration="167" />
   <frame tileid="171" duration="166" />
   <frame tileid="172" duration="167" />
   <frame tileid="173" duration="167" />
   <frame tileid="174" duration="166" />
   <frame tileid="175" duration="167" />
  </animation>
 </tile>
 <tile id="176" type="sand-water_m14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="176" duration="166" />
   <frame tileid="177" duration="167" />
   <frame tileid="178" duration="167" />
   <frame tileid="179" duration="166" />
   <frame tileid="180" duration="167" />
   <frame tileid="181" duration="167" />
   <frame tileid="182" duration="166" />
   <frame tileid="183" duration="167" />
  </animation>
 </tile>
 <tile id="184" type="sand-water_m15" probability="0.0625" />
 <tile id="185" type="sand-water_m15_v1" probability="0.125" />
 <tile id="186" type="sand-water_m15_v2" probability="0.125" />
 <tile id="187" type="sand-water_m15_v3" probability="0.125" />
 <tile id="188" type="sand-water_m15_v4" probability="0.125" />
 <tile id="189" type="sand-water_m15_v5" probability="0.125" />
 <tile id="190" type="sand-water_m15_v6" probability="0.125" />
 <tile id="191" type="sand-water_m15_v7" probability="0.125" />
 <tile id="192" type="grass-sand_m0" probability="0.0625" />
 <tile id="193" type="grass-sand_m1" />
 <tile id="194" type="grass-sand_m2" />
 <tile id="195" type="grass-sand_m3" />
 <tile id="196" type="grass-sand_m4" />
 <tile id="197" type="grass-sand_m5" />
 <tile id="198" type="grass-sand_m6" />
 <tile id="199" type="grass-sand_m7" />
 <tile id="200" type="grass-sand_m8" />
 <tile id="201" type="grass-sand_m9" />
 <tile id="202" type="grass-sand_m10" />
 <tile id="203" type="grass-sand_m11" />
 <tile id="204" type="grass-sand_m12" />
 <tile id="205" type="grass-sand_m13" />
 <tile id="206" type="grass-sand_m14" />
 <tile id="207" type="grass-sand_m15" probability="0.0416667" />
 <tile id="208" type="grass-sand_m15_v1" probability="0.125" />
 <tile id="209" type="grass-sand_m15_v2" probability="0.125" />
 <tile id="210" type="grass-sand_m15_v3" probability="0.125" />
 <tile id="211" type="grass-sand_m15_v4" probability="0.125" />
 <tile id="212" type="grass-sand_m15_v5" probability="0.125" />
 <tile id="213" type="grass-sand_m15_v6" probability="0.125" />
 <tile id="214" type="grass-sand_m15_v7" probability="0.125" />
 <tile id="215" type="dirt-grass_m0" probability="0.0416667" />
 <tile id="216" type="dirt-grass_m1" />
 <tile id="217" type="dirt-grass_m2" />
 <tile id="218" type="dirt-grass_m3" />
 <tile id="219" type="dirt-grass_m4" />
 <tile id="220" type="dirt-grass_m5" />
 <tile id="221" type="dirt-grass_m6" />
 <tile id="222" type="dirt-grass_m7" />
 <tile id="223" type="dirt-grass_m8" />
 <tile id="224" type="dirt-grass_m9" />
 <tile id="225" type="dirt-grass_m10" />
 <tile id="226" type="dirt-grass_m11" />
 <tile id="227" type="dirt-grass_m12" />
 <tile id="228" type="dirt-grass_m13" />
 <tile id="229" type="dirt-grass_m14" />
 <tile id="230" type="dirt-grass_m15" probability="0.125" />
 <tile id="231" type="dirt-grass_m15_v1" probability="0.125" />
 <tile id="232" type="dirt-grass_m15_v2" probability="0.125" />
 <tile id="233" type="dirt-grass_m15_v3" probability="0.125" />
 <tile id="234" type="dirt-grass_m15_v4" probability="0.125" />
 <tile id="235" type="dirt-grass_m15_v5" probability="0.125" />
 <tile id="236" type="dirt-grass_m15_v6" probability="0.125" />
 <tile id="237" type="dirt-grass_m15_v7" probability="0.125" />
 <tile id="238" type="farmland-grass_m0" probability="0.0416667" />
 <tile id="239" type="farmland-grass_m1" />
 <tile id="240" type="farmland-grass_m2" />
 <tile id="241" type="farmland-grass_m3" />
 <tile id="242" type="farmland-grass_m4" />
 <tile id="243" type="farmland-grass_m5" />
 <tile id="244" type="farmland-grass_m6" />
 <tile id="245" type="farmland-grass_m7" />
 <tile id="246" type="farmland-grass_m8" />
 <tile id="247" type="farmland-grass_m9" />
 <tile id="248" type="farmland-grass_m10" />
 <tile id="249" type="farmland-grass_m11" />
 <tile id="250" type="farmland-grass_m12" />
 <tile id="251" type="farmland-grass_m13" />
 <tile id="252" type="farmland-grass_m14" />
 <tile id="253" type="farmland-grass_m15" probability="0.25" />
 <tile id="254" type="farmland-grass_m15_v1" probability="0.25" />
 <tile id="255" type="farmland-grass_m15_v2" probability="0.25" />
 <tile id="256" type="farmland-grass_m15_v3" probability="0.25" />
 <wangsets>
  <wangset name="corner16" type="corner" tile="-1">
   <wangcolor name="water" color="#448cd6" tile="0" probability="1" />
   <wangcolor name="sand" color="#e8c888" tile="184" probability="1" />
   <wangcolor name="grass" color="#4f9a3f" tile="207" probability="1" />
   <wangcolor name="dirt" color="#946444" tile="230" probability="1" />
   <wangcolor name="farmland" color="#6e4636" tile="253" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="88" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="104" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="112" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="120" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="136" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="144" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="160" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="168" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="176" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="185" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="186" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="187" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="188" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="189" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="190" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="191" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="192" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="193" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="194" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="195" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="196" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="197" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="198" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="199" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="200" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="201" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="202" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="203" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="204" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="205" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="206" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="207" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="208" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="209" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="210" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="211" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="212" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="213" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="214" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="215" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="216" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="217" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="218" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="219" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="220" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="221" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="222" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="223" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="224" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="225" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="226" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="227" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="228" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="229" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="230" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="231" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="232" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="233" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="234" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="235" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="236" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="237" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="238" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="239" wangid="0,5,0,3,0,3,0,3" />
   <wangtile tileid="240" wangid="0,3,0,5,0,3,0,3" />
   <wangtile tileid="241" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="242" wangid="0,3,0,3,0,5,0,3" />
   <wangtile tileid="243" wangid="0,5,0,3,0,5,0,3" />
   <wangtile tileid="244" wangid="0,3,0,5,0,5,0,3" />
   <wangtile tileid="245" wangid="0,5,0,5,0,5,0,3" />
   <wangtile tileid="246" wangid="0,3,0,3,0,3,0,5" />
   <wangtile tileid="247" wangid="0,5,0,3,0,3,0,5" />
   <wangtile tileid="248" wangid="0,3,0,5,0,3,0,5" />
   <wangtile tileid="249" wangid="0,5,0,5,0,3,0,5" />
   <wangtile tileid="250" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="251" wangid="0,5,0,3,0,5,0,5" />
   <wangtile tileid="252" wangid="0,3,0,5,0,5,0,5" />
   <wangtile tileid="253" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="254" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="255" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="256" wangid="0,5,0,5,0,5,0,5" />
  </wangset>
 </wangsets>
</tileset>
