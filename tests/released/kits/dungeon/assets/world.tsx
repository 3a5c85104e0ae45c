<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: 20c6e74e -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="720" columns="16">
 <image source="world.png" width="256" height="720" />
 <tile id="0" type="flagstones-transparent_m0" probability="0" />
 <tile id="1" type="flagstones-transparent_m1" />
 <tile id="2" type="flagstones-transparent_m4" />
 <tile id="3" type="flagstones-transparent_m5" />
 <tile id="4" type="flagstones-transparent_m7" />
 <tile id="5" type="flagstones-transparent_m16" />
 <tile id="6" type="flagstones-transparent_m17" />
 <tile id="7" type="flagstones-transparent_m20" />
 <tile id="8" type="flagstones-transparent_m21" />
 <tile id="9" type="flagstones-transparent_m23" />
 <tile id="10" type="flagstones-transparent_m28" />
 <tile id="11" type="flagstones-transparent_m29" />
 <tile id="12" type="flagstones-transparent_m31" probability="0.166667" />
 <tile id="13" type="flagstones-transparent_m64" />
 <tile id="14" type="flagstones-transparent_m65" />
 <tile id="15" type="flagstones-transparent_m68" />
 <tile id="16" type="flagstones-transparent_m69" />
 <tile id="17" type="flagstones-transparent_m71" />
 <tile id="18" type="flagstones-transparent_m80" />
 <tile id="19" type="flagstones-transparent_m81" />
 <tile id="20" type="flagstones-transparent_m84" />
 <tile id="21" type="flagstones-transparent_m85" />
 <tile id="22" type="flagstones-transparent_m87" />
 <tile id="23" type="flagstones-transparent_m92" />
 <tile id="24" type="flagstones-transparent_m93" />
 <tile id="25" type="flagstones-transparent_m95" />
 <tile id="26" type="flagstones-transparent_m112" />
 <tile id="27" type="flagstones-transparent_m113" />
 <tile id="28" type="flagstones-transparent_m116" />
 <tile id="29" type="flagstones-transparent_m117" />
 <tile id="30" type="flagstones-transparent_m119" />
 <tile id="31" type="flagstones-transparent_m124" probability="0.166667" />
 <tile id="32" type="flagstones-transparent_m125" />
 <tile id="33" type="flagstones-transparent_m127" />
 <tile id="34" type="flagstones-transparent_m193" />
 <tile id="35" type="flagstones-transparent_m197" />
 <tile id="36" type="flagstones-transparent_m199" probability="0.166667" />
 <tile id="37" type="flagstones-transparent_m209" />
 <tile id="38" type="flagstones-transparent_m213" />
 <tile id="39" type="flagstones-transparent_m215" />
 <tile id="40" type="flagstones-transparent_m221" />
 <tile id="41" type="flagstones-transparent_m223" />
 <tile id="42" type="flagstones-transparent_m241" probability="0.166667" />
 <tile id="43" type="flagstones-transparent_m245" />
 <tile id="44" type="flagstones-transparent_m247" />
 <tile id="45" type="flagstones-transparent_m253" />
 <tile id="46" type="flagstones-transparent_m255" probability="0.0416667" />
 <tile id="47" type="flagstones-transparent_base" />
 <tile id="48" type="flagstones-transparent_m255_v1" probability="0.0416667" />
 <tile id="49" type="flagstones-transparent_m255_v2" probability="0.0416667" />
 <tile id="50" type="flagstones-transparent_m255_v3" probability="0.0416667" />
 <tile id="51" type="flagstones-transparent_m255_v4" probability="0.0416667" />
 <tile id="52" type="flagstones-transparent_m255_v5" probability="0.0416667" />
 <tile id="53" type="flagstones-transparent_m255_v6" probability="0.0416667" />
 <tile id="54" type="flagstones-transparent_m255_v7" probability="0.0416667" />
 <tile id="55" type="flagstones-transparent_m255_v8" probability="0.0416667" />
 <tile id="56" type="flagstones-transparent_m255_v9" probability="0.0416667" />
 <tile id="57" type="flagstones-transparent_m255_v10" probability="0.0416667" />
 <tile id="58" type="flagstones-transparent_m255_v11" probability="0.0416667" />
 <tile id="59" type="flagstones-transparent_m255_v12" probability="0.0416667" />
 <tile id="60" type="flagstones-transparent_m255_v13" probability="0.0416667" />
 <tile id="61" type="flagstones-transparent_m255_v14" probability="0.0416667" />
 <tile id="62" type="flagstones-transparent_m255_v15" probability="0.0416667" />
 <tile id="63" type="flagstones-transparent_m255_v16" probability="0.0416667" />
 <tile id="64" type="flagstones-transparent_m255_v17" probability="0.0416667" />
 <tile id="65" type="flagstones-transparent_m255_v18" probability="0.0416667" />
 <tile id="66" type="flagstones-transparent_m255_v19" probability="0.0416667" />
 <tile id="67" type="flagstones-transparent_m255_v20" probability="0.0416667" />
 <tile id="68" type="flagstones-transparent_m255_v21" probability="0.0416667" />
 <tile id="69" type="flagstones-transparent_m255_v22" probability="0.0416667" />
 <tile id="70" type="flagstones-transparent_m255_v23" probability="0.0416667" />
 <tile id="71" type="flagstones-transparent_m124_v1" probability="0.166667" />
 <tile id="72" type="flagstones-transparent_m199_v1" probability="0.166667" />
 <tile id="73" type="flagstones-transparent_m31_v1" probability="0.166667" />
 <tile id="74" type="flagstones-transparent_m241_v1" probability="0.166667" />
 <tile id="75" type="flagstones-transparent_m124_v2" probability="0.166667" />
 <tile id="76" type="flagstones-transparent_m199_v2" probability="0.166667" />
 <tile id="77" type="flagstones-transparent_m31_v2" probability="0.166667" />
 <tile id="78" type="flagstones-transparent_m241_v2" probability="0.166667" />
 <tile id="79" type="flagstones-transparent_m124_v3" probability="0.166667" />
 <tile id="80" type="flagstones-transparent_m199_v3" probability="0.166667" />
 <tile id="81" type="flagstones-transparent_m31_v3" probability="0.166667" />
 <tile id="82" type="flagstones-transparent_m241_v3" probability="0.166667" />
 <tile id="83" type="flagstones-transparent_m124_v4" probability="0.166667" />
 <tile id="84" type="flagstones-transparent_m199_v4" probability="0.166667" />
 <tile id="85" type="flagstones-transparent_m31_v4" probability="0.166667" />
 <tile id="86" type="flagstones-transparent_m241_v4" probability="0.166667" />
 <tile id="87" type="flagstones-transparent_m124_v5" probability="0.166667" />
 <tile id="88" type="flagstones-transparent_m199_v5" probability="0.166667" />
 <tile id="89" type="flagstones-transparent_m31_v5" probability="0.166667" />
 <tile id="90" type="flagstones-transparent_m241_v5" probability="0.166667" />
 <tile id="91" type="wall_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="92" type="wall_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="93" type="wall_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="94" type="wall_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="95" type="wall_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="96" type="wall_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="97" type="wall_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="98" type="wall_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="99" type="wall_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="100" type="wall_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="101" type="wall_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="102" type="wall_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="103" type="wall_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="104" type="wall_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="105" type="wall_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="106" type="wall_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="107" type="wall_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="108" type="wall_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="109" type="wall_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="110" type="wall_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="111" type="wall_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="112" type="wall_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="113" type="wall_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="114" type="wall_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="115" type="wall_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="116" type="wall_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="117" type="wall_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="118" type="wall_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="119" type="wall_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="120" type="wall_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="121" type="wall_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="122" type="wall_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="123" type="wall_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="124" type="wall_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="125" type="wall_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="126" type="wall_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="127" type="wall_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="128" type="wall_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="129" type="wall_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="130" type="wall_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="131" type="wall_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="132" type="wall_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="133" type="wall_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="134" type="wall_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="135" type="wall_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="136" type="wall_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="137" type="wall_m255" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="138" type="wall_base" />
 <tile id="139" type="wall_m255_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="140" type="wall_m255_v2" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="141" type="wall_m255_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="142" type="face_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="143" type="face_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="144" type="face_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="145" type="face_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="146" type="face_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="147" type="face_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="148" type="face_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="149" type="face_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="150" type="face_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="151" type="face_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="152" type="face_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="153" type="face_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="154" type="face_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="155" type="face_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="156" type="face_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="157" type="face_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="158" type="face_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="159" type="face_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="160" type="face_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="161" type="face_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="162" type="face_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="163" type="face_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="164" type="face_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="165" type="face_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="166" type="face_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="167" type="face_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="168" type="face_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="169" type="face_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="170" type="face_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="171" type="face_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="172" type="face_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="173" type="face_m124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="174" type="face_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="175" type="face_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="176" type="face_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="177" type="face_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="178" type="face_m199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="179" type="face_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="180" type="face_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="181" type="face_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="182" type="face_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="183" type="face_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="184" type="face_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="185" type="face_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="186" type="face_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="187" type="face_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="188" type="face_m255">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="189" type="face_base" />
 <tile id="192" type="magma-transparent_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,12 12,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="192" duration="250" />
   <frame tileid="193" duration="250" />
   <frame tileid="194" duration="250" />
   <frame tileid="195" duration="250" />
  </animation>
 </tile>
 <tile id="196" type="magma-transparent_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="196" duration="250" />
   <frame tileid="197" duration="250" />
   <frame tileid="198" duration="250" />
   <frame tileid="199" duration="250" />
  </animation>
 </tile>
 <tile id="200" type="magma-transparent_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="200" duration="250" />
   <frame tileid="201" duration="250" />
   <frame tileid="202" duration="250" />
   <frame tileid="203" duration="250" />
  </animation>
 </tile>
 <tile id="204" type="magma-transparent_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="204" duration="250" />
   <frame tileid="205" duration="250" />
   <frame tileid="206" duration="250" />
   <frame tileid="207" duration="250" />
  </animation>
 </tile>
 <tile id="208" type="magma-transparent_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="208" duration="250" />
   <frame tileid="209" duration="250" />
   <frame tileid="210" duration="250" />
   <frame tileid="211" duration="250" />
  </animation>
 </tile>
 <tile id="212" type="magma-transparent_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="212" duration="250" />
   <frame tileid="213" duration="250" />
   <frame tileid="214" duration="250" />
   <frame tileid="215" duration="250" />
  </animation>
 </tile>
 <tile id="216" type="magma-transparent_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="216" duration="250" />
   <frame tileid="217" duration="250" />
   <frame tileid="218" duration="250" />
   <frame tileid="219" duration="250" />
  </animation>
 </tile>
 <tile id="220" type="magma-transparent_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="220" duration="250" />
   <frame tileid="221" duration="250" />
   <frame tileid="222" duration="250" />
   <frame tileid="223" duration="250" />
  </animation>
 </tile>
 <tile id="224" type="magma-transparent_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="224" duration="250" />
   <frame tileid="225" duration="250" />
   <frame tileid="226" duration="250" />
   <frame tileid="227" duration="250" />
  </animation>
 </tile>
 <tile id="228" type="magma-transparent_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="228" duration="250" />
   <frame tileid="229" duration="250" />
   <frame tileid="230" duration="250" />
   <frame tileid="231" duration="250" />
  </animation>
 </tile>
 <tile id="232" type="magma-transparent_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="232" duration="250" />
   <frame tileid="233" duration="250" />
   <frame tileid="234" duration="250" />
   <frame tileid="235" duration="250" />
  </animation>
 </tile>
 <tile id="236" type="magma-transparent_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="236" duration="250" />
   <frame tileid="237" duration="250" />
   <frame tileid="238" duration="250" />
   <frame tileid="239" duration="250" />
  </animation>
 </tile>
 <tile id="240" type="magma-transparent_m31" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="240" duration="250" />
   <frame tileid="241" duration="250" />
   <frame tileid="242" duration="250" />
   <frame tileid="243" duration="250" />
  </animation>
 </tile>
 <tile id="244" type="magma-transparent_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="250" />
   <frame tileid="245" duration="250" />
   <frame tileid="246" duration="250" />
   <frame tileid="247" duration="250" />
  </animation>
 </tile>
 <tile id="248" type="magma-transparent_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="248" duration="250" />
   <frame tileid="249" duration="250" />
   <frame tileid="250" duration="250" />
   <frame tileid="251" duration="250" />
  </animation>
 </tile>
 <tile id="252" type="magma-transparent_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="252" duration="250" />
   <frame tileid="253" duration="250" />
   <frame tileid="254" duration="250" />
   <frame tileid="255" duration="250" />
  </animation>
 </tile>
 <tile id="256" type="magma-transparent_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="256" duration="250" />
   <frame tileid="257" duration="250" />
   <frame tileid="258" duration="250" />
   <frame tileid="259" duration="250" />
  </animation>
 </tile>
 <tile id="260" type="magma-transparent_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="260" duration="250" />
   <frame tileid="261" duration="250" />
   <frame tileid="262" duration="250" />
   <frame tileid="263" duration="250" />
  </animation>
 </tile>
 <tile id="264" type="magma-transparent_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="250" />
   <frame tileid="265" duration="250" />
   <frame tileid="266" duration="250" />
   <frame tileid="267" duration="250" />
  </animation>
 </tile>
 <tile id="268" type="magma-transparent_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="268" duration="250" />
   <frame tileid="269" duration="250" />
   <frame tileid="270" duration="250" />
   <frame tileid="271" duration="250" />
  </animation>
 </tile>
 <tile id="272" type="magma-transparent_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="272" duration="250" />
   <frame tileid="273" duration="250" />
   <frame tileid="274" duration="250" />
   <frame tileid="275" duration="250" />
  </animation>
 </tile>
 <tile id="276" type="magma-transparent_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="276" duration="250" />
   <frame tileid="277" duration="250" />
   <frame tileid="278" duration="250" />
   <frame tileid="279" duration="250" />
  </animation>
 </tile>
 <tile id="280" type="magma-transparent_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="280" duration="250" />
   <frame tileid="281" duration="250" />
   <frame tileid="282" duration="250" />
   <frame tileid="283" duration="250" />
  </animation>
 </tile>
 <tile id="284" type="magma-transparent_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="284" duration="250" />
   <frame tileid="285" duration="250" />
   <frame tileid="286" duration="250" />
   <frame tileid="287" duration="250" />
  </animation>
 </tile>
 <tile id="288" type="magma-transparent_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="288" duration="250" />
   <frame tileid="289" duration="250" />
   <frame tileid="290" duration="250" />
   <frame tileid="291" duration="250" />
  </animation>
 </tile>
 <tile id="292" type="magma-transparent_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="292" duration="250" />
   <frame tileid="293" duration="250" />
   <frame tileid="294" duration="250" />
   <frame tileid="295" duration="250" />
  </animation>
 </tile>
 <tile id="296" type="magma-transparent_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="296" duration="250" />
   <frame tileid="297" duration="250" />
   <frame tileid="298" duration="250" />
   <frame tileid="299" duration="250" />
  </animation>
 </tile>
 <tile id="300" type="magma-transparent_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="300" duration="250" />
   <frame tileid="301" duration="250" />
   <frame tileid="302" duration="250" />
   <frame tileid="303" duration="250" />
  </animation>
 </tile>
 <tile id="304" type="magma-transparent_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="304" duration="250" />
   <frame tileid="305" duration="250" />
   <frame tileid="306" duration="250" />
   <frame tileid="307" duration="250" />
  </animation>
 </tile>
 <tile id="308" type="magma-transparent_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="308" duration="250" />
   <frame tileid="309" duration="250" />
   <frame tileid="310" duration="250" />
   <frame tileid="311" duration="250" />
  </animation>
 </tile>
 <tile id="312" type="magma-transparent_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="312" duration="250" />
   <frame tileid="313" duration="250" />
   <frame tileid="314" duration="250" />
   <frame tileid="315" duration="250" />
  </animation>
 </tile>
 <tile id="316" type="magma-transparent_m124" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="316" duration="250" />
   <frame tileid="317" duration="250" />
   <frame tileid="318" duration="250" />
   <frame tileid="319" duration="250" />
  </animation>
 </tile>
 <tile id="320" type="magma-transparent_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="320" duration="250" />
   <frame tileid="321" duration="250" />
   <frame tileid="322" duration="250" />
   <frame tileid="323" duration="250" />
  </animation>
 </tile>
 <tile id="324" type="magma-transparent_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="324" duration="250" />
   <frame tileid="325" duration="250" />
   <frame tileid="326" duration="250" />
   <frame tileid="327" duration="250" />
  </animation>
 </tile>
 <tile id="328" type="magma-transparent_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="328" duration="250" />
   <frame tileid="329" duration="250" />
   <frame tileid="330" duration="250" />
   <frame tileid="331" duration="250" />
  </animation>
 </tile>
 <tile id="332" type="magma-transparent_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="332" duration="250" />
   <frame tileid="333" duration="250" />
   <frame tileid="334" duration="250" />
   <frame tileid="335" duration="250" />
  </animation>
 </tile>
 <tile id="336" type="magma-transparent_m199" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="336" duration="250" />
   <frame tileid="337" duration="250" />
   <frame tileid="338" duration="250" />
   <frame tileid="339" duration="250" />
  </animation>
 </tile>
 <tile id="340" type="magma-transparent_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="340" duration="250" />
   <frame tileid="341" duration="250" />
   <frame tileid="342" duration="250" />
   <frame tileid="343" duration="250" />
  </animation>
 </tile>
 <tile id="344" type="magma-transparent_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="344" duration="250" />
   <frame tileid="345" duration="250" />
   <frame tileid="346" duration="250" />
   <frame tileid="347" duration="250" />
  </animation>
 </tile>
 <tile id="348" type="magma-transparent_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="348" duration="250" />
   <frame tileid="349" duration="250" />
   <frame tileid="350" duration="250" />
   <frame tileid="351" duration="250" />
  </animation>
 </tile>
 <tile id="352" type="magma-transparent_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="352" duration="250" />
   <frame tileid="353" duration="250" />
   <frame tileid="354" duration="250" />
   <frame tileid="355" duration="250" />
  </animation>
 </tile>
 <tile id="356" type="magma-transparent_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="356" duration="250" />
   <frame tileid="357" duration="250" />
   <frame tileid="358" duration="250" />
   <frame tileid="359" duration="250" />
  </animation>
 </tile>
 <tile id="360" type="magma-transparent_m241" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="360" duration="250" />
   <frame tileid="361" duration="250" />
   <frame tileid="362" duration="250" />
   <frame tileid="363" duration="250" />
  </animation>
 </tile>
 <tile id="364" type="magma-transparent_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="364" duration="250" />
   <frame tileid="365" duration="250" />
   <frame tileid="366" duration="250" />
   <frame tileid="367" duration="250" />
  </animation>
 </tile>
 <tile id="368" type="magma-transparent_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="368" duration="250" />
   <frame tileid="369" duration="250" />
   <frame tileid="370" duration="250" />
   <frame tileid="371" duration="250" />
  </animation>
 </tile>
 <tile id="372" type="magma-transparent_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="372" duration="250" />
   <frame tileid="373" duration="250" />
   <frame tileid="374" duration="250" />
   <frame tileid="375" duration="250" />
  </animation>
 </tile>
 <tile id="376" type="magma-transparent_m255" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="376" duration="250" />
   <frame tileid="377" duration="250" />
   <frame tileid="378" duration="250" />
   <frame tileid="379" duration="250" />
  </animation>
 </tile>
 <tile id="380" type="magma-transparent_base" />
 <tile id="384" type="magma-transparent_m255_v1" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="384" duration="250" />
   <frame tileid="385" duration="250" />
   <frame tileid="386" duration="250" />
   <frame tileid="387" duration="250" />
  </animation>
 </tile>
 <tile id="388" type="magma-transparent_m255_v2" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="388" duration="250" />
   <frame tileid="389" duration="250" />
   <frame tileid="390" duration="250" />
   <frame tileid="391" duration="250" />
  </animation>
 </tile>
 <tile id="392" type="magma-transparent_m255_v3" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="392" duration="250" />
   <frame tileid="393" duration="250" />
   <frame tileid="394" duration="250" />
   <frame tileid="395" duration="250" />
  </animation>
 </tile>
 <tile id="396" type="magma-transparent_m255_v4" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="396" duration="250" />
   <frame tileid="397" duration="250" />
   <frame tileid="398" duration="250" />
   <frame tileid="399" duration="250" />
  </animation>
 </tile>
 <tile id="400" type="magma-transparent_m255_v5" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="400" duration="250" />
   <frame tileid="401" duration="250" />
   <frame tileid="402" duration="250" />
   <frame tileid="403" duration="250" />
  </animation>
 </tile>
 <tile id="404" type="magma-transparent_m255_v6" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="404" duration="250" />
   <frame tileid="405" duration="250" />
   <frame tileid="406" duration="250" />
   <frame tileid="407" duration="250" />
  </animation>
 </tile>
 <tile id="408" type="magma-transparent_m255_v7" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="408" duration="250" />
   <frame tileid="409" duration="250" />
   <frame tileid="410" duration="250" />
   <frame tileid="411" duration="250" />
  </animation>
 </tile>
 <tile id="412" type="magma-transparent_m255_v8" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="412" duration="250" />
   <frame tileid="413" duration="250" />
   <frame tileid="414" duration="250" />
   <frame tileid="415" duration="250" />
  </animation>
 </tile>
 <tile id="416" type="magma-transparent_m255_v9" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="416" duration="250" />
   <frame tileid="417" duration="250" />
   <frame tileid="418" duration="250" />
   <frame tileid="419" duration="250" />
  </animation>
 </tile>
 <tile id="420" type="magma-transparent_m255_v10" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="420" duration="250" />
   <frame tileid="421" duration="250" />
   <frame tileid="422" duration="250" />
   <frame tileid="423" duration="250" />
  </animation>
 </tile>
 <tile id="424" type="magma-transparent_m255_v11" probability="0.0833333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="424" duration="250" />
   <frame tileid="425" duration="250" />
   <frame tileid="426" duration="250" />
   <frame tileid="427" duration="250" />
  </animation>
 </tile>
 <tile id="428" type="magma-transparent_m124_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="428" duration="250" />
   <frame tileid="429" duration="250" />
   <frame tileid="430" duration="250" />
   <frame tileid="431" duration="250" />
  </animation>
 </tile>
 <tile id="432" type="magma-transparent_m199_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="432" duration="250" />
   <frame tileid="433" duration="250" />
   <frame tileid="434" duration="250" />
   <frame tileid="435" duration="250" />
  </animation>
 </tile>
 <tile id="436" type="magma-transparent_m31_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="436" duration="250" />
   <frame tileid="437" duration="250" />
   <frame tileid="438" duration="250" />
   <frame tileid="439" duration="250" />
  </animation>
 </tile>
 <tile id="440" type="magma-transparent_m241_v1" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="440" duration="250" />
   <frame tileid="441" duration="250" />
   <frame tileid="442" duration="250" />
   <frame tileid="443" duration="250" />
  </animation>
 </tile>
 <tile id="444" type="magma-transparent_m124_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="444" duration="250" />
   <frame tileid="445" duration="250" />
   <frame tileid="446" duration="250" />
   <frame tileid="447" duration="250" />
  </animation>
 </tile>
 <tile id="448" type="magma-transparent_m199_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="448" duration="250" />
   <frame tileid="449" duration="250" />
   <frame tileid="450" duration="250" />
   <frame tileid="451" duration="250" />
  </animation>
 </tile>
 <tile id="452" type="magma-transparent_m31_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="452" duration="250" />
   <frame tileid="453" duration="250" />
   <frame tileid="454" duration="250" />
   <frame tileid="455" duration="250" />
  </animation>
 </tile>
 <tile id="456" type="magma-transparent_m241_v2" probability="0.333333">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="456" duration="250" />
   <frame tileid="457" duration="250" />
   <frame tileid="458" duration="250" />
   <frame tileid="459" duration="250" />
  </animation>
 </tile>
 <tile id="460" type="sea-transparent_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,12 12,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="460" duration="250" />
   <frame tileid="461" duration="250" />
   <frame tileid="462" duration="250" />
   <frame tileid="463" duration="250" />
  </animation>
 </tile>
 <tile id="464" type="sea-transparent_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="464" duration="250" />
   <frame tileid="465" duration="250" />
   <frame tileid="466" duration="250" />
   <frame tileid="467" duration="250" />
  </animation>
 </tile>
 <tile id="468" type="sea-transparent_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 4,16 0,12 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="468" duration="250" />
   <frame tileid="469" duration="250" />
   <frame tileid="470" duration="250" />
   <frame tileid="471" duration="250" />
  </animation>
 </tile>
 <tile id="472" type="sea-transparent_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="472" duration="250" />
   <frame tileid="473" duration="250" />
   <frame tileid="474" duration="250" />
   <frame tileid="475" duration="250" />
  </animation>
 </tile>
 <tile id="476" type="sea-transparent_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 4,16 0,12" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="476" duration="250" />
   <frame tileid="477" duration="250" />
   <frame tileid="478" duration="250" />
   <frame tileid="479" duration="250" />
  </animation>
 </tile>
 <tile id="480" type="sea-transparent_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 12,0 16,4 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="480" duration="250" />
   <frame tileid="481" duration="250" />
   <frame tileid="482" duration="250" />
   <frame tileid="483" duration="250" />
  </animation>
 </tile>
 <tile id="484" type="sea-transparent_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="484" duration="250" />
   <frame tileid="485" duration="250" />
   <frame tileid="486" duration="250" />
   <frame tileid="487" duration="250" />
  </animation>
 </tile>
 <tile id="488" type="sea-transparent_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="488" duration="250" />
   <frame tileid="489" duration="250" />
   <frame tileid="490" duration="250" />
   <frame tileid="491" duration="250" />
  </animation>
 </tile>
 <tile id="492" type="sea-transparent_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="492" duration="250" />
   <frame tileid="493" duration="250" />
   <frame tileid="494" duration="250" />
   <frame tileid="495" duration="250" />
  </animation>
 </tile>
 <tile id="496" type="sea-transparent_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="496" duration="250" />
   <frame tileid="497" duration="250" />
   <frame tileid="498" duration="250" />
   <frame tileid="499" duration="250" />
  </animation>
 </tile>
 <tile id="500" type="sea-transparent_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,0 16,0 16,16 0,16 0,4" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="500" duration="250" />
   <frame tileid="501" duration="250" />
   <frame tileid="502" duration="250" />
   <frame tileid="503" duration="250" />
  </animation>
 </tile>
 <tile id="504" type="sea-transparent_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="504" duration="250" />
   <frame tileid="505" duration="250" />
   <frame tileid="506" duration="250" />
   <frame tileid="507" duration="250" />
  </animation>
 </tile>
 <tile id="508" type="sea-transparent_m31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="508" duration="250" />
   <frame tileid="509" duration="250" />
   <frame tileid="510" duration="250" />
   <frame tileid="511" duration="250" />
  </animation>
 </tile>
 <tile id="512" type="sea-transparent_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="512" duration="250" />
   <frame tileid="513" duration="250" />
   <frame tileid="514" duration="250" />
   <frame tileid="515" duration="250" />
  </animation>
 </tile>
 <tile id="516" type="sea-transparent_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="516" duration="250" />
   <frame tileid="517" duration="250" />
   <frame tileid="518" duration="250" />
   <frame tileid="519" duration="250" />
  </animation>
 </tile>
 <tile id="520" type="sea-transparent_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="520" duration="250" />
   <frame tileid="521" duration="250" />
   <frame tileid="522" duration="250" />
   <frame tileid="523" duration="250" />
  </animation>
 </tile>
 <tile id="524" type="sea-transparent_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="524" duration="250" />
   <frame tileid="525" duration="250" />
   <frame tileid="526" duration="250" />
   <frame tileid="527" duration="250" />
  </animation>
 </tile>
 <tile id="528" type="sea-transparent_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="528" duration="250" />
   <frame tileid="529" duration="250" />
   <frame tileid="530" duration="250" />
   <frame tileid="531" duration="250" />
  </animation>
 </tile>
 <tile id="532" type="sea-transparent_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="532" duration="250" />
   <frame tileid="533" duration="250" />
   <frame tileid="534" duration="250" />
   <frame tileid="535" duration="250" />
  </animation>
 </tile>
 <tile id="536" type="sea-transparent_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="536" duration="250" />
   <frame tileid="537" duration="250" />
   <frame tileid="538" duration="250" />
   <frame tileid="539" duration="250" />
  </animation>
 </tile>
 <tile id="540" type="sea-transparent_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="540" duration="250" />
   <frame tileid="541" duration="250" />
   <frame tileid="542" duration="250" />
   <frame tileid="543" duration="250" />
  </animation>
 </tile>
 <tile id="544" type="sea-transparent_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="544" duration="250" />
   <frame tileid="545" duration="250" />
   <frame tileid="546" duration="250" />
   <frame tileid="547" duration="250" />
  </animation>
 </tile>
 <tile id="548" type="sea-transparent_m87">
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
 <tile id="552" type="sea-transparent_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="552" duration="250" />
   <frame tileid="553" duration="250" />
   <frame tileid="554" duration="250" />
   <frame tileid="555" duration="250" />
  </animation>
 </tile>
 <tile id="556" type="sea-transparent_m93">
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
 <tile id="560" type="sea-transparent_m95">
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
 <tile id="564" type="sea-transparent_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 16,4 16,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="564" duration="250" />
   <frame tileid="565" duration="250" />
   <frame tileid="566" duration="250" />
   <frame tileid="567" duration="250" />
  </animation>
 </tile>
 <tile id="568" type="sea-transparent_m113">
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
 <tile id="572" type="sea-transparent_m116">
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
 <tile id="576" type="sea-transparent_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="576" duration="250" />
   <frame tileid="577" duration="250" />
   <frame tileid="578" duration="250" />
   <frame tileid="579" duration="250" />
  </animation>
 </tile>
 <tile id="580" type="sea-transparent_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="580" duration="250" />
   <frame tileid="581" duration="250" />
   <frame tileid="582" duration="250" />
   <frame tileid="583" duration="250" />
  </animation>
 </tile>
 <tile id="584" type="sea-transparent_m124">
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
 <tile id="588" type="sea-transparent_m125">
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
 <tile id="592" type="sea-transparent_m127">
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
 <tile id="596" type="sea-transparent_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,12 12,16 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="596" duration="250" />
   <frame tileid="597" duration="250" />
   <frame tileid="598" duration="250" />
   <frame tileid="599" duration="250" />
  </animation>
 </tile>
 <tile id="600" type="sea-transparent_m197">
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
 <tile id="604" type="sea-transparent_m199">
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
 <tile id="608" type="sea-transparent_m209">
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
 <tile id="612" type="sea-transparent_m213">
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
 <tile id="616" type="sea-transparent_m215">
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
 <tile id="620" type="sea-transparent_m221">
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
 <tile id="624" type="sea-transparent_m223">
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
 <tile id="628" type="sea-transparent_m241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="628" duration="250" />
   <frame tileid="629" duration="250" />
   <frame tileid="630" duration="250" />
   <frame tileid="631" duration="250" />
  </animation>
 </tile>
 <tile id="632" type="sea-transparent_m245">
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
 <tile id="636" type="sea-transparent_m247">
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
 <tile id="640" type="sea-transparent_m253">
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
 <tile id="644" type="sea-transparent_m255" probability="0.25">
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
 <tile id="648" type="sea-transparent_base" />
 <tile id="649" type="sea-transparent_m255_v1" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="649" duration="250" />
   <frame tileid="650" duration="250" />
   <frame tileid="651" duration="250" />
   <frame tileid="652" duration="250" />
  </animation>
 </tile>
 <tile id="656" type="sea-transparent_m255_v2" probability="0.25">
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
 <tile id="660" type="sea-transparent_m255_v3" probability="0.25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="660" duration="250" />
   <frame tileid="661" duration="250" />
   <frame tileid="662" duration="250" />
   <frame tileid="663" duration="250" />
  </animation>
 </tile>
 <tile id="664" type="velvet-transparent_m0" probability="0" />
 <tile id="665" type="velvet-transparent_m1" />
 <tile id="666" type="velvet-transparent_m4" />
 <tile id="667" type="velvet-transparent_m5" />
 <tile id="668" type="velvet-transparent_m7" />
 <tile id="669" type="velvet-transparent_m16" />
 <tile id="670" type="velvet-transparent_m17" />
 <tile id="671" type="velvet-transparent_m20" />
 <tile id="672" type="velvet-transparent_m21" />
 <tile id="673" type="velvet-transparent_m23" />
 <tile id="674" type="velvet-transparent_m28" />
 <tile id="675" type="velvet-transparent_m29" />
 <tile id="676" type="velvet-transparent_m31" />
 <tile id="677" type="velvet-transparent_m64" />
 <tile id="678" type="velvet-transparent_m65" />
 <tile id="679" type="velvet-transparent_m68" />
 <tile id="680" type="velvet-transparent_m69" />
 <tile id="681" type="velvet-transparent_m71" />
 <tile id="682" type="velvet-transparent_m80" />
 <tile id="683" type="velvet-transparent_m81" />
 <tile id="684" type="velvet-transparent_m84" />
 <tile id="685" type="velvet-transparent_m85" />
 <tile id="686" type="velvet-transparent_m87" />
 <tile id="687" type="velvet-transparent_m92" />
 <tile id="688" type="velvet-transparent_m93" />
 <tile id="689" type="velvet-transparent_m95" />
 <tile id="690" type="velvet-transparent_m112" />
 <tile id="691" type="velvet-transparent_m113" />
 <tile id="692" type="velvet-transparent_m116" />
 <tile id="693" type="velvet-transparent_m117" />
 <tile id="694" type="velvet-transparent_m119" />
 <tile id="695" type="velvet-transparent_m124" />
 <tile id="696" type="velvet-transparent_m125" />
 <tile id="697" type="velvet-transparent_m127" />
 <tile id="698" type="velvet-transparent_m193" />
 <tile id="699" type="velvet-transparent_m197" />
 <tile id="700" type="velvet-transparent_m199" />
 <tile id="701" type="velvet-transparent_m209" />
 <tile id="702" type="velvet-transparent_m213" />
 <tile id="703" type="velvet-transparent_m215" />
 <tile id="704" type="velvet-transparent_m221" />
 <tile id="705" type="velvet-transparent_m223" />
 <tile id="706" type="velvet-transparent_m241" />
 <tile id="707" type="velvet-transparent_m245" />
 <tile id="708" type="velvet-transparent_m247" />
 <tile id="709" type="velvet-transparent_m253" />
 <tile id="710" type="velvet-transparent_m255" />
 <tile id="711" type="velvet-transparent_base" />
 <tile id="712" type="bridge" />
 <tile id="713" type="stairs" />
 <tile id="714" type="spikes">
  <properties>
   <property name="damage" type="int" value="1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="flagstones" color="#565573" tile="46" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="47" probability="1" />
   <wangcolor name="wall" color="#565573" tile="137" probability="1" />
   <wangcolor name="face" color="#565573" tile="188" probability="1" />
   <wangcolor name="magma" color="#f07c3a" tile="376" probability="1" />
   <wangcolor name="sea" color="#565573" tile="644" probability="1" />
   <wangcolor name="velvet" color="#9a2d3c" tile="710" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="3" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="4" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="6" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="7" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="8" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="9" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="10" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="11" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="12" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="13" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="14" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="15" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="16" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="17" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="18" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="19" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="20" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="21" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="22" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="23" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="24" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="25" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="26" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="27" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="28" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="29" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="30" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="31" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="32" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="34" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="35" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="36" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="37" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="38" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="39" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="40" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="41" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="42" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="43" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="45" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="47" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="71" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="72" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="73" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="74" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="75" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="76" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="77" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="78" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="79" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="80" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="81" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="82" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="83" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="84" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="85" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="86" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="87" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="88" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="89" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="90" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="91" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="92" wangid="3,2,2,2,2,2,2,2" />
   <wangtile tileid="93" wangid="2,2,3,2,2,2,2,2" />
   <wangtile tileid="94" wangid="3,2,3,2,2,2,2,2" />
   <wangtile tileid="95" wangid="3,3,3,2,2,2,2,2" />
   <wangtile tileid="96" wangid="2,2,2,2,3,2,2,2" />
   <wangtile tileid="97" wangid="3,2,2,2,3,2,2,2" />
   <wangtile tileid="98" wangid="2,2,3,2,3,2,2,2" />
   <wangtile tileid="99" wangid="3,2,3,2,3,2,2,2" />
   <wangtile tileid="100" wangid="3,3,3,2,3,2,2,2" />
   <wangtile tileid="101" wangid="2,2,3,3,3,2,2,2" />
   <wangtile tileid="102" wangid="3,2,3,3,3,2,2,2" />
   <wangtile tileid="103" wangid="3,3,3,3,3,2,2,2" />
   <wangtile tileid="104" wangid="2,2,2,2,2,2,3,2" />
   <wangtile tileid="105" wangid="3,2,2,2,2,2,3,2" />
   <wangtile tileid="106" wangid="2,2,3,2,2,2,3,2" />
   <wangtile tileid="107" wangid="3,2,3,2,2,2,3,2" />
   <wangtile tileid="108" wangid="3,3,3,2,2,2,3,2" />
   <wangtile tileid="109" wangid="2,2,2,2,3,2,3,2" />
   <wangtile tileid="110" wangid="3,2,2,2,3,2,3,2" />
   <wangtile tileid="111" wangid="2,2,3,2,3,2,3,2" />
   <wangtile tileid="112" wangid="3,2,3,2,3,2,3,2" />
   <wangtile tileid="113" wangid="3,3,3,2,3,2,3,2" />
   <wangtile tileid="114" wangid="2,2,3,3,3,2,3,2" />
   <wangtile tileid="115" wangid="3,2,3,3,3,2,3,2" />
   <wangtile tileid="116" wangid="3,3,3,3,3,2,3,2" />
   <wangtile tileid="117" wangid="2,2,2,2,3,3,3,2" />
   <wangtile tileid="118" wangid="3,2,2,2,3,3,3,2" />
   <wangtile tileid="119" wangid="2,2,3,2,3,3,3,2" />
   <wangtile tileid="120" wangid="3,2,3,2,3,3,3,2" />
   <wangtile tileid="121" wangid="3,3,3,2,3,3,3,2" />
   <wangtile tileid="122" wangid="2,2,3,3,3,3,3,2" />
   <wangtile tileid="123" wangid="3,2,3,3,3,3,3,2" />
   <wangtile tileid="124" wangid="3,3,3,3,3,3,3,2" />
   <wangtile tileid="125" wangid="3,2,2,2,2,2,3,3" />
   <wangtile tileid="126" wangid="3,2,3,2,2,2,3,3" />
   <wangtile tileid="127" wangid="3,3,3,2,2,2,3,3" />
   <wangtile tileid="128" wangid="3,2,2,2,3,2,3,3" />
   <wangtile tileid="129" wangid="3,2,3,2,3,2,3,3" />
   <wangtile tileid="130" wangid="3,3,3,2,3,2,3,3" />
   <wangtile tileid="131" wangid="3,2,3,3,3,2,3,3" />
   <wangtile tileid="132" wangid="3,3,3,3,3,2,3,3" />
   <wangtile tileid="133" wangid="3,2,2,2,3,3,3,3" />
   <wangtile tileid="134" wangid="3,2,3,2,3,3,3,3" />
   <wangtile tileid="135" wangid="3,3,3,2,3,3,3,3" />
   <wangtile tileid="136" wangid="3,2,3,3,3,3,3,3" />
   <wangtile tileid="137" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="138" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="139" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="140" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="141" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="142" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="143" wangid="4,2,2,2,2,2,2,2" />
   <wangtile tileid="144" wangid="2,2,4,2,2,2,2,2" />
   <wangtile tileid="145" wangid="4,2,4,2,2,2,2,2" />
   <wangtile tileid="146" wangid="4,4,4,2,2,2,2,2" />
   <wangtile tileid="147" wangid="2,2,2,2,4,2,2,2" />
   <wangtile tileid="148" wangid="4,2,2,2,4,2,2,2" />
   <wangtile tileid="149" wangid="2,2,4,2,4,2,2,2" />
   <wangtile tileid="150" wangid="4,2,4,2,4,2,2,2" />
   <wangtile tileid="151" wangid="4,4,4,2,4,2,2,2" />
   <wangtile tileid="152" wangid="2,2,4,4,4,2,2,2" />
   <wangtile tileid="153" wangid="4,2,4,4,4,2,2,2" />
   <wangtile tileid="154" wangid="4,4,4,4,4,2,2,2" />
   <wangtile tileid="155" wangid="2,2,2,2,2,2,4,2" />
   <wangtile tileid="156" wangid="4,2,2,2,2,2,4,2" />
   <wangtile tileid="157" wangid="2,2,4,2,2,2,4,2" />
   <wangtile tileid="158" wangid="4,2,4,2,2,2,4,2" />
   <wangtile tileid="159" wangid="4,4,4,2,2,2,4,2" />
   <wangtile tileid="160" wangid="2,2,2,2,4,2,4,2" />
   <wangtile tileid="161" wangid="4,2,2,2,4,2,4,2" />
   <wangtile tileid="162" wangid="2,2,4,2,4,2,4,2" />
   <wangtile tileid="163" wangid="4,2,4,2,4,2,4,2" />
   <wangtile tileid="164" wangid="4,4,4,2,4,2,4,2" />
   <wangtile tileid="165" wangid="2,2,4,4,4,2,4,2" />
   <wangtile tileid="166" wangid="4,2,4,4,4,2,4,2" />
   <wangtile tileid="167" wangid="4,4,4,4,4,2,4,2" />
   <wangtile tileid="168" wangid="2,2,2,2,4,4,4,2" />
   <wangtile tileid="169" wangid="4,2,2,2,4,4,4,2" />
   <wangtile tileid="170" wangid="2,2,4,2,4,4,4,2" />
   <wangtile tileid="171" wangid="4,2,4,2,4,4,4,2" />
   <wangtile tileid="172" wangid="4,4,4,2,4,4,4,2" />
   <wangtile tileid="173" wangid="2,2,4,4,4,4,4,2" />
   <wangtile tileid="174" wangid="4,2,4,4,4,4,4,2" />
   <wangtile tileid="175" wangid="4,4,4,4,4,4,4,2" />
   <wangtile tileid="176" wangid="4,2,2,2,2,2,4,4" />
   <wangtile tileid="177" wangid="4,2,4,2,2,2,4,4" />
   <wangtile tileid="178" wangid="4,4,4,2,2,2,4,4" />
   <wangtile tileid="179" wangid="4,2,2,2,4,2,4,4" />
   <wangtile tileid="180" wangid="4,2,4,2,4,2,4,4" />
   <wangtile tileid="181" wangid="4,4,4,2,4,2,4,4" />
   <wangtile tileid="182" wangid="4,2,4,4,4,2,4,4" />
   <wangtile tileid="183" wangid="4,4,4,4,4,2,4,4" />
   <wangtile tileid="184" wangid="4,2,2,2,4,4,4,4" />
   <wangtile tileid="185" wangid="4,2,4,2,4,4,4,4" />
   <wangtile tileid="186" wangid="4,4,4,2,4,4,4,4" />
   <wangtile tileid="187" wangid="4,2,4,4,4,4,4,4" />
   <wangtile tileid="188" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="189" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="192" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="196" wangid="5,2,2,2,2,2,2,2" />
   <wangtile tileid="200" wangid="2,2,5,2,2,2,2,2" />
   <wangtile tileid="204" wangid="5,2,5,2,2,2,2,2" />
   <wangtile tileid="208" wangid="5,5,5,2,2,2,2,2" />
   <wangtile tileid="212" wangid="2,2,2,2,5,2,2,2" />
   <wangtile tileid="216" wangid="5,2,2,2,5,2,2,2" />
   <wangtile tileid="220" wangid="2,2,5,2,5,2,2,2" />
   <wangtile tileid="224" wangid="5,2,5,2,5,2,2,2" />
   <wangtile tileid="228" wangid="5,5,5,2,5,2,2,2" />
   <wangtile tileid="232" wangid="2,2,5,5,5,2,2,2" />
   <wangtile tileid="236" wangid="5,2,5,5,5,2,2,2" />
   <wangtile tileid="240" wangid="5,5,5,5,5,2,2,2" />
   <wangtile tileid="244" wangid="2,2,2,2,2,2,5,2" />
   <wangtile tileid="248" wangid="5,2,2,2,2,2,5,2" />
   <wangtile tileid="252" wangid="2,2,5,2,2,2,5,2" />
   <wangtile tileid="256" wangid="5,2,5,2,2,2,5,2" />
   <wangtile tileid="260" wangid="5,5,5,2,2,2,5,2" />
   <wangtile tileid="264" wangid="2,2,2,2,5,2,5,2" />
   <wangtile tileid="268" wangid="5,2,2,2,5,2,5,2" />
   <wangtile tileid="272" wangid="2,2,5,2,5,2,5,2" />
   <wangtile tileid="276" wangid="5,2,5,2,5,2,5,2" />
   <wangtile tileid="280" wangid="5,5,5,2,5,2,5,2" />
   <wangtile tileid="284" wangid="2,2,5,5,5,2,5,2" />
   <wangtile tileid="288" wangid="5,2,5,5,5,2,5,2" />
   <wangtile tileid="292" wangid="5,5,5,5,5,2,5,2" />
   <wangtile tileid="296" wangid="2,2,2,2,5,5,5,2" />
   <wangtile tileid="300" wangid="5,2,2,2,5,5,5,2" />
   <wangtile tileid="304" wangid="2,2,5,2,5,5,5,2" />
   <wangtile tileid="308" wangid="5,2,5,2,5,5,5,2" />
   <wangtile tileid="312" wangid="5,5,5,2,5,5,5,2" />
   <wangtile tileid="316" wangid="2,2,5,5,5,5,5,2" />
   <wangtile tileid="320" wangid="5,2,5,5,5,5,5,2" />
   <wangtile tileid="324" wangid="5,5,5,5,5,5,5,2" />
   <wangtile tileid="328" wangid="5,2,2,2,2,2,5,5" />
   <wangtile tileid="332" wangid="5,2,5,2,2,2,5,5" />
   <wangtile tileid="336" wangid="5,5,5,2,2,2,5,5" />
   <wangtile tileid="340" wangid="5,2,2,2,5,2,5,5" />
   <wangtile tileid="344" wangid="5,2,5,2,5,2,5,5" />
   <wangtile tileid="348" wangid="5,5,5,2,5,2,5,5" />
   <wangtile tileid="352" wangid="5,2,5,5,5,2,5,5" />
   <wangtile tileid="356" wangid="5,5,5,5,5,2,5,5" />
   <wangtile tileid="360" wangid="5,2,2,2,5,5,5,5" />
   <wangtile tileid="364" wangid="5,2,5,2,5,5,5,5" />
   <wangtile tileid="368" wangid="5,5,5,2,5,5,5,5" />
   <wangtile tileid="372" wangid="5,2,5,5,5,5,5,5" />
   <wangtile tileid="376" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="380" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="384" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="388" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="392" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="396" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="400" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="404" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="408" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="412" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="416" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="420" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="424" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="428" wangid="2,2,5,5,5,5,5,2" />
   <wangtile tileid="432" wangid="5,5,5,2,2,2,5,5" />
   <wangtile tileid="436" wangid="5,5,5,5,5,2,2,2" />
   <wangtile tileid="440" wangid="5,2,2,2,5,5,5,5" />
   <wangtile tileid="444" wangid="2,2,5,5,5,5,5,2" />
   <wangtile tileid="448" wangid="5,5,5,2,2,2,5,5" />
   <wangtile tileid="452" wangid="5,5,5,5,5,2,2,2" />
   <wangtile tileid="456" wangid="5,2,2,2,5,5,5,5" />
   <wangtile tileid="460" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="464" wangid="6,2,2,2,2,2,2,2" />
   <wangtile tileid="468" wangid="2,2,6,2,2,2,2,2" />
   <wangtile tileid="472" wangid="6,2,6,2,2,2,2,2" />
   <wangtile tileid="476" wangid="6,6,6,2,2,2,2,2" />
   <wangtile tileid="480" wangid="2,2,2,2,6,2,2,2" />
   <wangtile tileid="484" wangid="6,2,2,2,6,2,2,2" />
   <wangtile tileid="488" wangid="2,2,6,2,6,2,2,2" />
   <wangtile tileid="492" wangid="6,2,6,2,6,2,2,2" />
   <wangtile tileid="496" wangid="6,6,6,2,6,2,2,2" />
   <wangtile tileid="500" wangid="2,2,6,6,6,2,2,2" />
   <wangtile tileid="504" wangid="6,2,6,6,6,2,2,2" />
   <wangtile tileid="508" wangid="6,6,6,6,6,2,2,2" />
   <wangtile tileid="512" wangid="2,2,2,2,2,2,6,2" />
   <wangtile tileid="516" wangid="6,2,2,2,2,2,6,2" />
   <wangtile tileid="520" wangid="2,2,6,2,2,2,6,2" />
   <wangtile tileid="524" wangid="6,2,6,2,2,2,6,2" />
   <wangtile tileid="528" wangid="6,6,6,2,2,2,6,2" />
   <wangtile tileid="532" wangid="2,2,2,2,6,2,6,2" />
   <wangtile tileid="536" wangid="6,2,2,2,6,2,6,2" />
   <wangtile tileid="540" wangid="2,2,6,2,6,2,6,2" />
   <wangtile tileid="544" wangid="6,2,6,2,6,2,6,2" />
   <wangtile tileid="548" wangid="6,6,6,2,6,2,6,2" />
   <wangtile tileid="552" wangid="2,2,6,6,6,2,6,2" />
   <wangtile tileid="556" wangid="6,2,6,6,6,2,6,2" />
   <wangtile tileid="560" wangid="6,6,6,6,6,2,6,2" />
   <wangtile tileid="564" wangid="2,2,2,2,6,6,6,2" />
   <wangtile tileid="568" wangid="6,2,2,2,6,6,6,2" />
   <wangtile tileid="572" wangid="2,2,6,2,6,6,6,2" />
   <wangtile tileid="576" wangid="6,2,6,2,6,6,6,2" />
   <wangtile tileid="580" wangid="6,6,6,2,6,6,6,2" />
   <wangtile tileid="584" wangid="2,2,6,6,6,6,6,2" />
   <wangtile tileid="588" wangid="6,2,6,6,6,6,6,2" />
   <wangtile tileid="592" wangid="6,6,6,6,6,6,6,2" />
   <wangtile tileid="596" wangid="6,2,2,2,2,2,6,6" />
   <wangtile tileid="600" wangid="6,2,6,2,2,2,6,6" />
   <wangtile tileid="604" wangid="6,6,6,2,2,2,6,6" />
   <wangtile tileid="608" wangid="6,2,2,2,6,2,6,6" />
   <wangtile tileid="612" wangid="6,2,6,2,6,2,6,6" />
   <wangtile tileid="616" wangid="6,6,6,2,6,2,6,6" />
   <wangtile tileid="620" wangid="6,2,6,6,6,2,6,6" />
   <wangtile tileid="624" wangid="6,6,6,6,6,2,6,6" />
   <wangtile tileid="628" wangid="6,2,2,2,6,6,6,6" />
   <wangtile tileid="632" wangid="6,2,6,2,6,6,6,6" />
   <wangtile tileid="636" wangid="6,6,6,2,6,6,6,6" />
   <wangtile tileid="640" wangid="6,2,6,6,6,6,6,6" />
   <wangtile tileid="644" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="648" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="649" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="656" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="660" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="664" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="665" wangid="7,2,2,2,2,2,2,2" />
   <wangtile tileid="666" wangid="2,2,7,2,2,2,2,2" />
   <wangtile tileid="667" wangid="7,2,7,2,2,2,2,2" />
   <wangtile tileid="668" wangid="7,7,7,2,2,2,2,2" />
   <wangtile tileid="669" wangid="2,2,2,2,7,2,2,2" />
   <wangtile tileid="670" wangid="7,2,2,2,7,2,2,2" />
   <wangtile tileid="671" wangid="2,2,7,2,7,2,2,2" />
   <wangtile tileid="672" wangid="7,2,7,2,7,2,2,2" />
   <wangtile tileid="673" wangid="7,7,7,2,7,2,2,2" />
   <wangtile tileid="674" wangid="2,2,7,7,7,2,2,2" />
   <wangtile tileid="675" wangid="7,2,7,7,7,2,2,2" />
   <wangtile tileid="676" wangid="7,7,7,7,7,2,2,2" />
   <wangtile tileid="677" wangid="2,2,2,2,2,2,7,2" />
   <wangtile tileid="678" wangid="7,2,2,2,2,2,7,2" />
   <wangtile tileid="679" wangid="2,2,7,2,2,2,7,2" />
   <wangtile tileid="680" wangid="7,2,7,2,2,2,7,2" />
   <wangtile tileid="681" wangid="7,7,7,2,2,2,7,2" />
   <wangtile tileid="682" wangid="2,2,2,2,7,2,7,2" />
   <wangtile tileid="683" wangid="7,2,2,2,7,2,7,2" />
   <wangtile tileid="684" wangid="2,2,7,2,7,2,7,2" />
   <wangtile tileid="685" wangid="7,2,7,2,7,2,7,2" />
   <wangtile tileid="686" wangid="7,7,7,2,7,2,7,2" />
   <wangtile tileid="687" wangid="2,2,7,7,7,2,7,2" />
   <wangtile tileid="688" wangid="7,2,7,7,7,2,7,2" />
   <wangtile tileid="689" wangid="7,7,7,7,7,2,7,2" />
   <wangtile tileid="690" wangid="2,2,2,2,7,7,7,2" />
   <wangtile tileid="691" wangid="7,2,2,2,7,7,7,2" />
   <wangtile tileid="692" wangid="2,2,7,2,7,7,7,2" />
   <wangtile tileid="693" wangid="7,2,7,2,7,7,7,2" />
   <wangtile tileid="694" wangid="7,7,7,2,7,7,7,2" />
   <wangtile tileid="695" wangid="2,2,7,7,7,7,7,2" />
   <wangtile tileid="696" wangid="7,2,7,7,7,7,7,2" />
   <wangtile tileid="697" wangid="7,7,7,7,7,7,7,2" />
   <wangtile tileid="698" wangid="7,2,2,2,2,2,7,7" />
   <wangtile tileid="699" wangid="7,2,7,2,2,2,7,7" />
   <wangtile tileid="700" wangid="7,7,7,2,2,2,7,7" />
   <wangtile tileid="701" wangid="7,2,2,2,7,2,7,7" />
   <wangtile tileid="702" wangid="7,2,7,2,7,2,7,7" />
   <wangtile tileid="703" wangid="7,7,7,2,7,2,7,7" />
   <wangtile tileid="704" wangid="7,2,7,7,7,2,7,7" />
   <wangtile tileid="705" wangid="7,7,7,7,7,2,7,7" />
   <wangtile tileid="706" wangid="7,2,2,2,7,7,7,7" />
   <wangtile tileid="707" wangid="7,2,7,2,7,7,7,7" />
   <wangtile tileid="708" wangid="7,7,7,2,7,7,7,7" />
   <wangtile tileid="709" wangid="7,2,7,7,7,7,7,7" />
   <wangtile tileid="710" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="711" wangid="2,2,2,2,2,2,2,2" />
  </wangset>
 </wangsets>
</tileset>
