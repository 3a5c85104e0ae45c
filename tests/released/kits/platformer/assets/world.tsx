<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: eab79182 -->
<tileset version="1.8" name="world" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="352" columns="16">
 <image source="world.png" width="256" height="352" />
 <tile id="0" type="earth-transparent_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 14,8 9,14 7,14 2,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="earth-transparent_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 9,14 7,14 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="earth-transparent_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 9,16 2,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="earth-transparent_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 9,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="earth-transparent_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 9,16 0,7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="earth-transparent_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="6" type="earth-transparent_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="7" type="earth-transparent_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="8" type="earth-transparent_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="9" type="earth-transparent_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10" type="earth-transparent_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="11" type="earth-transparent_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="12" type="earth-transparent_m31" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="13" type="earth-transparent_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 14,8 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="earth-transparent_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="earth-transparent_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="16" type="earth-transparent_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="17" type="earth-transparent_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="18" type="earth-transparent_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="19" type="earth-transparent_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="20" type="earth-transparent_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="21" type="earth-transparent_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="22" type="earth-transparent_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="23" type="earth-transparent_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="24" type="earth-transparent_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="25" type="earth-transparent_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="26" type="earth-transparent_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="27" type="earth-transparent_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="28" type="earth-transparent_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="29" type="earth-transparent_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="30" type="earth-transparent_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="31" type="earth-transparent_m124" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="32" type="earth-transparent_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33" type="earth-transparent_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="34" type="earth-transparent_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,7 7,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="earth-transparent_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="36" type="earth-transparent_m199" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="37" type="earth-transparent_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="38" type="earth-transparent_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="39" type="earth-transparent_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="40" type="earth-transparent_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="41" type="earth-transparent_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="42" type="earth-transparent_m241" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="43" type="earth-transparent_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="44" type="earth-transparent_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="45" type="earth-transparent_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="46" type="earth-transparent_m255" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="47" type="earth-transparent_base" />
 <tile id="48" type="earth-transparent_m255_v1" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="49" type="earth-transparent_m255_v2" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="50" type="earth-transparent_m255_v3" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="51" type="earth-transparent_m255_v4" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="52" type="earth-transparent_m255_v5" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="53" type="earth-transparent_m255_v6" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="54" type="earth-transparent_m255_v7" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="55" type="earth-transparent_m124_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="56" type="earth-transparent_m199_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="57" type="earth-transparent_m31_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="58" type="earth-transparent_m241_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="59" type="earth-transparent_slope_up" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="earth-transparent_slope_up_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="61" type="earth-transparent_slope_down" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="earth-transparent_slope_down_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="63" type="earth-transparent_gentle_up_left" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="earth-transparent_gentle_up_right" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="earth-transparent_gentle_up_left_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="66" type="earth-transparent_gentle_up_right_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="67" type="earth-transparent_gentle_down_left" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="earth-transparent_gentle_down_right" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="earth-transparent_gentle_down_left_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="70" type="earth-transparent_gentle_down_right_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="71" type="earth-cave_m0" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 10,8 9,10 7,10 6,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="earth-cave_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 9,10 7,10 0,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="earth-cave_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 13,16 6,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="earth-cave_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 13,16 0,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="earth-cave_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 13,16 0,3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="earth-cave_m16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="77" type="earth-cave_m17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="78" type="earth-cave_m20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="79" type="earth-cave_m21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="80" type="earth-cave_m23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="81" type="earth-cave_m28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="82" type="earth-cave_m29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="83" type="earth-cave_m31" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="84" type="earth-cave_m64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 10,8 3,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="earth-cave_m65">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 3,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="earth-cave_m68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="87" type="earth-cave_m69">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="88" type="earth-cave_m71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="89" type="earth-cave_m80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="90" type="earth-cave_m81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="91" type="earth-cave_m84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="92" type="earth-cave_m85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="93" type="earth-cave_m87">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="94" type="earth-cave_m92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="95" type="earth-cave_m93">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="96" type="earth-cave_m95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="97" type="earth-cave_m112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="98" type="earth-cave_m113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="99" type="earth-cave_m116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="100" type="earth-cave_m117">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="101" type="earth-cave_m119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="102" type="earth-cave_m124" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="103" type="earth-cave_m125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="104" type="earth-cave_m127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="105" type="earth-cave_m193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 3,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="earth-cave_m197">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="107" type="earth-cave_m199" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="108" type="earth-cave_m209">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="109" type="earth-cave_m213">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="110" type="earth-cave_m215">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="111" type="earth-cave_m221">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="112" type="earth-cave_m223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="113" type="earth-cave_m241" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="114" type="earth-cave_m245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="115" type="earth-cave_m247">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="116" type="earth-cave_m253">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="117" type="earth-cave_m255" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="118" type="earth-cave_base" probability="0.0625" />
 <tile id="119" type="earth-cave_m255_v1" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="120" type="earth-cave_m255_v2" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="121" type="earth-cave_m255_v3" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="122" type="earth-cave_m255_v4" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="123" type="earth-cave_m255_v5" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="124" type="earth-cave_m255_v6" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="125" type="earth-cave_m255_v7" probability="0.0625">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="126" type="earth-cave_m124_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="127" type="earth-cave_m199_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="128" type="earth-cave_m31_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="129" type="earth-cave_m241_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="130" type="earth-cave_slope_up" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="131" type="earth-cave_slope_up_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="132" type="earth-cave_slope_down" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="133" type="earth-cave_slope_down_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="134" type="earth-cave_gentle_up_left" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="135" type="earth-cave_gentle_up_right" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="136" type="earth-cave_gentle_up_left_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="137" type="earth-cave_gentle_up_right_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="138" type="earth-cave_gentle_down_left" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="139" type="earth-cave_gentle_down_right" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="140" type="earth-cave_gentle_down_left_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="141" type="earth-cave_gentle_down_right_under" probability="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="142" type="cave" probability="0.0625" />
 <tile id="143" type="cave_v1" probability="0.125" />
 <tile id="144" type="cave_v2" probability="0.125" />
 <tile id="145" type="cave_v3" probability="0.125" />
 <tile id="146" type="cave_v4" probability="0.125" />
 <tile id="147" type="cave_v5" probability="0.125" />
 <tile id="148" type="cave_v6" probability="0.125" />
 <tile id="149" type="cave_v7" probability="0.125" />
 <tile id="150" type="sea-transparent_m0" probability="0">
  <animation>
   <frame tileid="150" duration="250" />
   <frame tileid="151" duration="250" />
   <frame tileid="152" duration="250" />
   <frame tileid="153" duration="250" />
  </animation>
 </tile>
 <tile id="154" type="sea-transparent_m1">
  <animation>
   <frame tileid="154" duration="250" />
   <frame tileid="155" duration="250" />
   <frame tileid="156" duration="250" />
   <frame tileid="157" duration="250" />
  </animation>
 </tile>
 <tile id="160" type="sea-transparent_m4">
  <animation>
   <frame tileid="160" duration="250" />
   <frame tileid="161" duration="250" />
   <frame tileid="162" duration="250" />
   <frame tileid="163" duration="250" />
  </animation>
 </tile>
 <tile id="164" type="sea-transparent_m5">
  <animation>
   <frame tileid="164" duration="250" />
   <frame tileid="165" duration="250" />
   <frame tileid="166" duration="250" />
   <frame tileid="167" duration="250" />
  </animation>
 </tile>
 <tile id="168" type="sea-transparent_m7">
  <animation>
   <frame tileid="168" duration="250" />
   <frame tileid="169" duration="250" />
   <frame tileid="170" duration="250" />
   <frame tileid="171" duration="250" />
  </animation>
 </tile>
 <tile id="172" type="sea-transparent_m16">
  <animation>
   <frame tileid="172" duration="250" />
   <frame tileid="173" duration="250" />
   <frame tileid="174" duration="250" />
   <frame tileid="175" duration="250" />
  </animation>
 </tile>
 <tile id="176" type="sea-transparent_m17">
  <animation>
   <frame tileid="176" duration="250" />
   <frame tileid="177" duration="250" />
   <frame tileid="178" duration="250" />
   <frame tileid="179" duration="250" />
  </animation>
 </tile>
 <tile id="180" type="sea-transparent_m20">
  <animation>
   <frame tileid="180" duration="250" />
   <frame tileid="181" duration="250" />
   <frame tileid="182" duration="250" />
   <frame tileid="183" duration="250" />
  </animation>
 </tile>
 <tile id="184" type="sea-transparent_m21">
  <animation>
   <frame tileid="184" duration="250" />
   <frame tileid="185" duration="250" />
   <frame tileid="186" duration="250" />
   <frame tileid="187" duration="250" />
  </animation>
 </tile>
 <tile id="188" type="sea-transparent_m23">
  <animation>
   <frame tileid="188" duration="250" />
   <frame tileid="189" duration="250" />
   <frame tileid="190" duration="250" />
   <frame tileid="191" duration="250" />
  </animation>
 </tile>
 <tile id="192" type="sea-transparent_m28">
  <animation>
   <frame tileid="192" duration="250" />
   <frame tileid="193" duration="250" />
   <frame tileid="194" duration="250" />
   <frame tileid="195" duration="250" />
  </animation>
 </tile>
 <tile id="196" type="sea-transparent_m29">
  <animation>
   <frame tileid="196" duration="250" />
   <frame tileid="197" duration="250" />
   <frame tileid="198" duration="250" />
   <frame tileid="199" duration="250" />
  </animation>
 </tile>
 <tile id="200" type="sea-transparent_m31">
  <animation>
   <frame tileid="200" duration="250" />
   <frame tileid="201" duration="250" />
   <frame tileid="202" duration="250" />
   <frame tileid="203" duration="250" />
  </animation>
 </tile>
 <tile id="204" type="sea-transparent_m64">
  <animation>
   <frame tileid="204" duration="250" />
   <frame tileid="205" duration="250" />
   <frame tileid="206" duration="250" />
   <frame tileid="207" duration="250" />
  </animation>
 </tile>
 <tile id="208" type="sea-transparent_m65">
  <animation>
   <frame tileid="208" duration="250" />
   <frame tileid="209" duration="250" />
   <frame tileid="210" duration="250" />
   <frame tileid="211" duration="250" />
  </animation>
 </tile>
 <tile id="212" type="sea-transparent_m68">
  <animation>
   <frame tileid="212" duration="250" />
   <frame tileid="213" duration="250" />
   <frame tileid="214" duration="250" />
   <frame tileid="215" duration="250" />
  </animation>
 </tile>
 <tile id="216" type="sea-transparent_m69">
  <animation>
   <frame tileid="216" duration="250" />
   <frame tileid="217" duration="250" />
   <frame tileid="218" duration="250" />
   <frame tileid="219" duration="250" />
  </animation>
 </tile>
 <tile id="220" type="sea-transparent_m71">
  <animation>
   <frame tileid="220" duration="250" />
   <frame tileid="221" duration="250" />
   <frame tileid="222" duration="250" />
   <frame tileid="223" duration="250" />
  </animation>
 </tile>
 <tile id="224" type="sea-transparent_m80">
  <animation>
   <frame tileid="224" duration="250" />
   <frame tileid="225" duration="250" />
   <frame tileid="226" duration="250" />
   <frame tileid="227" duration="250" />
  </animation>
 </tile>
 <tile id="228" type="sea-transparent_m81">
  <animation>
   <frame tileid="228" duration="250" />
   <frame tileid="229" duration="250" />
   <frame tileid="230" duration="250" />
   <frame tileid="231" duration="250" />
  </animation>
 </tile>
 <tile id="232" type="sea-transparent_m84">
  <animation>
   <frame tileid="232" duration="250" />
   <frame tileid="233" duration="250" />
   <frame tileid="234" duration="250" />
   <frame tileid="235" duration="250" />
  </animation>
 </tile>
 <tile id="236" type="sea-transparent_m85">
  <animation>
   <frame tileid="236" duration="250" />
   <frame tileid="237" duration="250" />
   <frame tileid="238" duration="250" />
   <frame tileid="239" duration="250" />
  </animation>
 </tile>
 <tile id="240" type="sea-transparent_m87">
  <animation>
   <frame tileid="240" duration="250" />
   <frame tileid="241" duration="250" />
   <frame tileid="242" duration="250" />
   <frame tileid="243" duration="250" />
  </animation>
 </tile>
 <tile id="244" type="sea-transparent_m92">
  <animation>
   <frame tileid="244" duration="250" />
   <frame tileid="245" duration="250" />
   <frame tileid="246" duration="250" />
   <frame tileid="247" duration="250" />
  </animation>
 </tile>
 <tile id="248" type="sea-transparent_m93">
  <animation>
   <frame tileid="248" duration="250" />
   <frame tileid="249" duration="250" />
   <frame tileid="250" duration="250" />
   <frame tileid="251" duration="250" />
  </animation>
 </tile>
 <tile id="252" type="sea-transparent_m95">
  <animation>
   <frame tileid="252" duration="250" />
   <frame tileid="253" duration="250" />
   <frame tileid="254" duration="250" />
   <frame tileid="255" duration="250" />
  </animation>
 </tile>
 <tile id="256" type="sea-transparent_m112">
  <animation>
   <frame tileid="256" duration="250" />
   <frame tileid="257" duration="250" />
   <frame tileid="258" duration="250" />
   <frame tileid="259" duration="250" />
  </animation>
 </tile>
 <tile id="260" type="sea-transparent_m113">
  <animation>
   <frame tileid="260" duration="250" />
   <frame tileid="261" duration="250" />
   <frame tileid="262" duration="250" />
   <frame tileid="263" duration="250" />
  </animation>
 </tile>
 <tile id="264" type="sea-transparent_m116">
  <animation>
   <frame tileid="264" duration="250" />
   <frame tileid="265" duration="250" />
   <frame tileid="266" duration="250" />
   <frame tileid="267" duration="250" />
  </animation>
 </tile>
 <tile id="268" type="sea-transparent_m117">
  <animation>
   <frame tileid="268" duration="250" />
   <frame tileid="269" duration="250" />
   <frame tileid="270" duration="250" />
   <frame tileid="271" duration="250" />
  </animation>
 </tile>
 <tile id="272" type="sea-transparent_m119">
  <animation>
   <frame tileid="272" duration="250" />
   <frame tileid="273" duration="250" />
   <frame tileid="274" duration="250" />
   <frame tileid="275" duration="250" />
  </animation>
 </tile>
 <tile id="276" type="sea-transparent_m124">
  <animation>
   <frame tileid="276" duration="250" />
   <frame tileid="277" duration="250" />
   <frame tileid="278" duration="250" />
   <frame tileid="279" duration="250" />
  </animation>
 </tile>
 <tile id="280" type="sea-transparent_m125">
  <animation>
   <frame tileid="280" duration="250" />
   <frame tileid="281" duration="250" />
   <frame tileid="282" duration="250" />
   <frame tileid="283" duration="250" />
  </animation>
 </tile>
 <tile id="284" type="sea-transparent_m127">
  <animation>
   <frame tileid="284" duration="250" />
   <frame tileid="285" duration="250" />
   <frame tileid="286" duration="250" />
   <frame tileid="287" duration="250" />
  </animation>
 </tile>
 <tile id="288" type="sea-transparent_m193">
  <animation>
   <frame tileid="288" duration="250" />
   <frame tileid="289" duration="250" />
   <frame tileid="290" duration="250" />
   <frame tileid="291" duration="250" />
  </animation>
 </tile>
 <tile id="292" type="sea-transparent_m197">
  <animation>
   <frame tileid="292" duration="250" />
   <frame tileid="293" duration="250" />
   <frame tileid="294" duration="250" />
   <frame tileid="295" duration="250" />
  </animation>
 </tile>
 <tile id="296" type="sea-transparent_m199">
  <animation>
   <frame tileid="296" duration="250" />
   <frame tileid="297" duration="250" />
   <frame tileid="298" duration="250" />
   <frame tileid="299" duration="250" />
  </animation>
 </tile>
 <tile id="300" type="sea-transparent_m209">
  <animation>
   <frame tileid="300" duration="250" />
   <frame tileid="301" duration="250" />
   <frame tileid="302" duration="250" />
   <frame tileid="303" duration="250" />
  </animation>
 </tile>
 <tile id="304" type="sea-transparent_m213">
  <animation>
   <frame tileid="304" duration="250" />
   <frame tileid="305" duration="250" />
   <frame tileid="306" duration="250" />
   <frame tileid="307" duration="250" />
  </animation>
 </tile>
 <tile id="308" type="sea-transparent_m215">
  <animation>
   <frame tileid="308" duration="250" />
   <frame tileid="309" duration="250" />
   <frame tileid="310" duration="250" />
   <frame tileid="311" duration="250" />
  </animation>
 </tile>
 <tile id="312" type="sea-transparent_m221">
  <animation>
   <frame tileid="312" duration="250" />
   <frame tileid="313" duration="250" />
   <frame tileid="314" duration="250" />
   <frame tileid="315" duration="250" />
  </animation>
 </tile>
 <tile id="316" type="sea-transparent_m223">
  <animation>
   <frame tileid="316" duration="250" />
   <frame tileid="317" duration="250" />
   <frame tileid="318" duration="250" />
   <frame tileid="319" duration="250" />
  </animation>
 </tile>
 <tile id="320" type="sea-transparent_m241">
  <animation>
   <frame tileid="320" duration="250" />
   <frame tileid="321" duration="250" />
   <frame tileid="322" duration="250" />
   <frame tileid="323" duration="250" />
  </animation>
 </tile>
 <tile id="324" type="sea-transparent_m245">
  <animation>
   <frame tileid="324" duration="250" />
   <frame tileid="325" duration="250" />
   <frame tileid="326" duration="250" />
   <frame tileid="327" duration="250" />
  </animation>
 </tile>
 <tile id="328" type="sea-transparent_m247">
  <animation>
   <frame tileid="328" duration="250" />
   <frame tileid="329" duration="250" />
   <frame tileid="330" duration="250" />
   <frame tileid="331" duration="250" />
  </animation>
 </tile>
 <tile id="332" type="sea-transparent_m253">
  <animation>
   <frame tileid="332" duration="250" />
   <frame tileid="333" duration="250" />
   <frame tileid="334" duration="250" />
   <frame tileid="335" duration="250" />
  </animation>
 </tile>
 <tile id="336" type="sea-transparent_m255">
  <animation>
   <frame tileid="336" duration="250" />
   <frame tileid="337" duration="250" />
   <frame tileid="338" duration="250" />
   <frame tileid="339" duration="250" />
  </animation>
 </tile>
 <tile id="340" type="sea-transparent_base" />
 <tile id="341" type="platform">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="one_way" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="342" type="stilt" />
 <tile id="343" type="sunken" />
 <tile id="344" type="ladder">
  <properties>
   <property name="climb" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345" type="spikes">
  <properties>
   <property name="damage" type="int" value="1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="earth" color="#834c3c" tile="46" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="47" probability="1" />
   <wangcolor name="cave" color="#565573" tile="118" probability="1" />
   <wangcolor name="sea" color="#3a82cc" tile="336" probability="1" />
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
   <wangtile tileid="55" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="56" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="58" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="59" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="61" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="62" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="64" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="68" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="71" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="72" wangid="1,3,3,3,3,3,3,3" />
   <wangtile tileid="73" wangid="3,3,1,3,3,3,3,3" />
   <wangtile tileid="74" wangid="1,3,1,3,3,3,3,3" />
   <wangtile tileid="75" wangid="1,1,1,3,3,3,3,3" />
   <wangtile tileid="76" wangid="3,3,3,3,1,3,3,3" />
   <wangtile tileid="77" wangid="1,3,3,3,1,3,3,3" />
   <wangtile tileid="78" wangid="3,3,1,3,1,3,3,3" />
   <wangtile tileid="79" wangid="1,3,1,3,1,3,3,3" />
   <wangtile tileid="80" wangid="1,1,1,3,1,3,3,3" />
   <wangtile tileid="81" wangid="3,3,1,1,1,3,3,3" />
   <wangtile tileid="82" wangid="1,3,1,1,1,3,3,3" />
   <wangtile tileid="83" wangid="1,1,1,1,1,3,3,3" />
   <wangtile tileid="84" wangid="3,3,3,3,3,3,1,3" />
   <wangtile tileid="85" wangid="1,3,3,3,3,3,1,3" />
   <wangtile tileid="86" wangid="3,3,1,3,3,3,1,3" />
   <wangtile tileid="87" wangid="1,3,1,3,3,3,1,3" />
   <wangtile tileid="88" wangid="1,1,1,3,3,3,1,3" />
   <wangtile tileid="89" wangid="3,3,3,3,1,3,1,3" />
   <wangtile tileid="90" wangid="1,3,3,3,1,3,1,3" />
   <wangtile tileid="91" wangid="3,3,1,3,1,3,1,3" />
   <wangtile tileid="92" wangid="1,3,1,3,1,3,1,3" />
   <wangtile tileid="93" wangid="1,1,1,3,1,3,1,3" />
   <wangtile tileid="94" wangid="3,3,1,1,1,3,1,3" />
   <wangtile tileid="95" wangid="1,3,1,1,1,3,1,3" />
   <wangtile tileid="96" wangid="1,1,1,1,1,3,1,3" />
   <wangtile tileid="97" wangid="3,3,3,3,1,1,1,3" />
   <wangtile tileid="98" wangid="1,3,3,3,1,1,1,3" />
   <wangtile tileid="99" wangid="3,3,1,3,1,1,1,3" />
   <wangtile tileid="100" wangid="1,3,1,3,1,1,1,3" />
   <wangtile tileid="101" wangid="1,1,1,3,1,1,1,3" />
   <wangtile tileid="102" wangid="3,3,1,1,1,1,1,3" />
   <wangtile tileid="103" wangid="1,3,1,1,1,1,1,3" />
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,3" />
   <wangtile tileid="105" wangid="1,3,3,3,3,3,1,1" />
   <wangtile tileid="106" wangid="1,3,1,3,3,3,1,1" />
   <wangtile tileid="107" wangid="1,1,1,3,3,3,1,1" />
   <wangtile tileid="108" wangid="1,3,3,3,1,3,1,1" />
   <wangtile tileid="109" wangid="1,3,1,3,1,3,1,1" />
   <wangtile tileid="110" wangid="1,1,1,3,1,3,1,1" />
   <wangtile tileid="111" wangid="1,3,1,1,1,3,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,3,1,1" />
   <wangtile tileid="113" wangid="1,3,3,3,1,1,1,1" />
   <wangtile tileid="114" wangid="1,3,1,3,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,3,1,1,1,1" />
   <wangtile tileid="116" wangid="1,3,1,1,1,1,1,1" />
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="118" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="119" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="120" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="121" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="123" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="126" wangid="3,3,1,1,1,1,1,3" />
   <wangtile tileid="127" wangid="1,1,1,3,3,3,1,1" />
   <wangtile tileid="128" wangid="1,1,1,1,1,3,3,3" />
   <wangtile tileid="129" wangid="1,3,3,3,1,1,1,1" />
   <wangtile tileid="130" wangid="3,3,1,1,1,3,3,3" />
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,3" />
   <wangtile tileid="132" wangid="3,3,3,3,1,1,1,3" />
   <wangtile tileid="133" wangid="1,3,1,1,1,1,1,1" />
   <wangtile tileid="134" wangid="3,3,1,1,1,3,3,3" />
   <wangtile tileid="135" wangid="3,3,1,1,1,1,1,3" />
   <wangtile tileid="136" wangid="1,1,1,1,1,1,1,3" />
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="138" wangid="3,3,1,1,1,1,1,3" />
   <wangtile tileid="139" wangid="3,3,3,3,1,1,1,3" />
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="141" wangid="1,3,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="143" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="144" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="145" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="146" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="147" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="148" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="149" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="150" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="154" wangid="4,2,2,2,2,2,2,2" />
   <wangtile tileid="160" wangid="2,2,4,2,2,2,2,2" />
   <wangtile tileid="164" wangid="4,2,4,2,2,2,2,2" />
   <wangtile tileid="168" wangid="4,4,4,2,2,2,2,2" />
   <wangtile tileid="172" wangid="2,2,2,2,4,2,2,2" />
   <wangtile tileid="176" wangid="4,2,2,2,4,2,2,2" />
   <wangtile tileid="180" wangid="2,2,4,2,4,2,2,2" />
   <wangtile tileid="184" wangid="4,2,4,2,4,2,2,2" />
   <wangtile tileid="188" wangid="4,4,4,2,4,2,2,2" />
   <wangtile tileid="192" wangid="2,2,4,4,4,2,2,2" />
   <wangtile tileid="196" wangid="4,2,4,4,4,2,2,2" />
   <wangtile tileid="200" wangid="4,4,4,4,4,2,2,2" />
   <wangtile tileid="204" wangid="2,2,2,2,2,2,4,2" />
   <wangtile tileid="208" wangid="4,2,2,2,2,2,4,2" />
   <wangtile tileid="212" wangid="2,2,4,2,2,2,4,2" />
   <wangtile tileid="216" wangid="4,2,4,2,2,2,4,2" />
   <wangtile tileid="220" wangid="4,4,4,2,2,2,4,2" />
   <wangtile tileid="224" wangid="2,2,2,2,4,2,4,2" />
   <wangtile tileid="228" wangid="4,2,2,2,4,2,4,2" />
   <wangtile tileid="232" wangid="2,2,4,2,4,2,4,2" />
   <wangtile tileid="236" wangid="4,2,4,2,4,2,4,2" />
   <wangtile tileid="240" wangid="4,4,4,2,4,2,4,2" />
   <wangtile tileid="244" wangid="2,2,4,4,4,2,4,2" />
   <wangtile tileid="248" wangid="4,2,4,4,4,2,4,2" />
   <wangtile tileid="252" wangid="4,4,4,4,4,2,4,2" />
   <wangtile tileid="256" wangid="2,2,2,2,4,4,4,2" />
   <wangtile tileid="260" wangid="4,2,2,2,4,4,4,2" />
   <wangtile tileid="264" wangid="2,2,4,2,4,4,4,2" />
   <wangtile tileid="268" wangid="4,2,4,2,4,4,4,2" />
   <wangtile tileid="272" wangid="4,4,4,2,4,4,4,2" />
   <wangtile tileid="276" wangid="2,2,4,4,4,4,4,2" />
   <wangtile tileid="280" wangid="4,2,4,4,4,4,4,2" />
   <wangtile tileid="284" wangid="4,4,4,4,4,4,4,2" />
   <wangtile tileid="288" wangid="4,2,2,2,2,2,4,4" />
   <wangtile tileid="292" wangid="4,2,4,2,2,2,4,4" />
   <wangtile tileid="296" wangid="4,4,4,2,2,2,4,4" />
   <wangtile tileid="300" wangid="4,2,2,2,4,2,4,4" />
   <wangtile tileid="304" wangid="4,2,4,2,4,2,4,4" />
   <wangtile tileid="308" wangid="4,4,4,2,4,2,4,4" />
   <wangtile tileid="312" wangid="4,2,4,4,4,2,4,4" />
   <wangtile tileid="316" wangid="4,4,4,4,4,2,4,4" />
   <wangtile tileid="320" wangid="4,2,2,2,4,4,4,4" />
   <wangtile tileid="324" wangid="4,2,4,2,4,4,4,4" />
   <wangtile tileid="328" wangid="4,4,4,2,4,4,4,4" />
   <wangtile tileid="332" wangid="4,2,4,4,4,4,4,4" />
   <wangtile tileid="336" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="340" wangid="2,2,2,2,2,2,2,2" />
  </wangset>
 </wangsets>
</tileset>
