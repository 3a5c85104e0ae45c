<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Edits here are lost at the next bake. -->
<tileset version="1.8" name="w" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="63" columns="7">
 <image source="w.png" width="70" height="90" />
 <tile id="0" type="wall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="sound" type="string" value="knock" />
   <property name="slip" type="float" value="0.5" />
   <property name="damage" type="int" value="2" />
   <property name="hot" type="bool" value="false" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1" type="slime" probability="0.5">
  <animation>
   <frame tileid="1" duration="166" />
   <frame tileid="2" duration="167" />
   <frame tileid="3" duration="167" />
  </animation>
 </tile>
 <tile id="4" type="slime_v1" probability="0.5">
  <animation>
   <frame tileid="4" duration="166" />
   <frame tileid="5" duration="167" />
   <frame tileid="6" duration="167" />
  </animation>
 </tile>
 <tile id="7" type="sand-water_m0">
  <animation>
   <frame tileid="7" duration="166" />
   <frame tileid="8" duration="167" />
  </animation>
 </tile>
 <tile id="9" type="sand-water_m1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="9" duration="166" />
   <frame tileid="10" duration="167" />
  </animation>
 </tile>
 <tile id="11" type="sand-water_m2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="11" duration="166" />
   <frame tileid="12" duration="167" />
  </animation>
 </tile>
 <tile id="14" type="sand-water_m3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="4" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="166" />
   <frame tileid="15" duration="167" />
  </animation>
 </tile>
 <tile id="16" type="sand-water_m4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="166" />
   <frame tileid="17" duration="167" />
  </animation>
 </tile>
 <tile id="18" type="sand-water_m5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="166" />
   <frame tileid="19" duration="167" />
  </animation>
 </tile>
 <tile id="21" type="sand-water_m6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="4" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="21" duration="166" />
   <frame tileid="22" duration="167" />
  </animation>
 </tile>
 <tile id="23" type="sand-water_m7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="4" y="4" width="4" height="4" />
   <object id="3" x="0" y="4" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="23" duration="166" />
   <frame tileid="24" duration="167" />
  </animation>
 </tile>
 <tile id="25" type="sand-water_m8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="25" duration="166" />
   <frame tileid="26" duration="167" />
  </animation>
 </tile>
 <tile id="28" type="sand-water_m9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="166" />
   <frame tileid="29" duration="167" />
  </animation>
 </tile>
 <tile id="30" type="sand-water_m10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="4" height="4" />
   <object id="2" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="30" duration="166" />
   <frame tileid="31" duration="167" />
  </animation>
 </tile>
 <tile id="32" type="sand-water_m11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="4" y="4" width="4" height="4" />
   <object id="3" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="166" />
   <frame tileid="33" duration="167" />
  </animation>
 </tile>
 <tile id="35" type="sand-water_m12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="4" height="4" />
   <object id="2" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="35" duration="166" />
   <frame tileid="36" duration="167" />
  </animation>
 </tile>
 <tile id="37" type="sand-water_m13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
   <object id="3" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="37" duration="166" />
   <frame tileid="38" duration="167" />
  </animation>
 </tile>
 <tile id="39" type="sand-water_m14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="4" height="4" />
   <object id="2" x="0" y="4" width="4" height="4" />
   <object id="3" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="39" duration="166" />
   <frame tileid="40" duration="167" />
  </animation>
 </tile>
 <tile id="41" type="sand-water_m15" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="42" type="sand-water_m15_v1" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="43" type="vines-lava_m0" />
 <tile id="44" type="vines-lava_m1" />
 <tile id="45" type="vines-lava_m2" />
 <tile id="46" type="vines-lava_m3" />
 <tile id="47" type="vines-lava_m4" />
 <tile id="48" type="vines-lava_m5" />
 <tile id="49" type="vines-lava_m6" />
 <tile id="50" type="vines-lava_m7" />
 <tile id="51" type="vines-lava_m8" />
 <tile id="52" type="vines-lava_m9" />
 <tile id="53" type="vines-lava_m10" />
 <tile id="54" type="vines-lava_m11" />
 <tile id="55" type="vines-lava_m12" />
 <tile id="56" type="vines-lava_m13" />
 <tile id="57" type="vines-lava_m14" />
 <tile id="58" type="vines-lava_m15" probability="0.5" />
 <tile id="59" type="vines-lava_m15_v1" probability="0.5" />
 <wangsets>
  <wangset name="corner16" type="corner" tile="-1">
   <wangcolor name="slime" color="#68c41c" tile="1" probability="1" />
   <wangcolor name="water" color="#448cd6" tile="7" probability="1" />
   <wangcolor name="sand" color="#e8c888" tile="41" probability="1" />
   <wangcolor name="lava" color="#f06a1e" tile="43" probability="1" />
   <wangcolor name="vines" color="#32763c" tile="58" probability="1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="14" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="16" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="18" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="21" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="28" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="30" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="32" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="35" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="37" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="39" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="41" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="42" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="43" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="44" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="45" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="46" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="47" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="48" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="49" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="50" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="51" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="52" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="53" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="54" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="55" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="56" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="57" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="58" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="59" wangid="0,5,0,5,0,5,0,5" />
  </wangset>
 </wangsets>
</tileset>
