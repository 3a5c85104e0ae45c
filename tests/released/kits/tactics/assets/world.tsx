<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Checksum: e4e9f89a -->
<tileset version="1.8" name="world" tilewidth="32" tileheight="28" spacing="0" margin="0" tilecount="960" columns="16">
 <tileoffset x="0" y="6" />
 <image source="world.png" width="512" height="1680" />
 <tile id="0" type="deep" probability="0.0625">
  <animation>
   <frame tileid="0" duration="250" />
   <frame tileid="1" duration="250" />
   <frame tileid="2" duration="250" />
   <frame tileid="3" duration="250" />
  </animation>
 </tile>
 <tile id="4" type="deep_v1" probability="0.125">
  <animation>
   <frame tileid="4" duration="250" />
   <frame tileid="5" duration="250" />
   <frame tileid="6" duration="250" />
   <frame tileid="7" duration="250" />
  </animation>
 </tile>
 <tile id="8" type="deep_v2" probability="0.125">
  <animation>
   <frame tileid="8" duration="250" />
   <frame tileid="9" duration="250" />
   <frame tileid="10" duration="250" />
   <frame tileid="11" duration="250" />
  </animation>
 </tile>
 <tile id="12" type="deep_v3" probability="0.125">
  <animation>
   <frame tileid="12" duration="250" />
   <frame tileid="13" duration="250" />
   <frame tileid="14" duration="250" />
   <frame tileid="15" duration="250" />
  </animation>
 </tile>
 <tile id="16" type="deep_v4" probability="0.125">
  <animation>
   <frame tileid="16" duration="250" />
   <frame tileid="17" duration="250" />
   <frame tileid="18" duration="250" />
   <frame tileid="19" duration="250" />
  </animation>
 </tile>
 <tile id="20" type="deep_v5" probability="0.125">
  <animation>
   <frame tileid="20" duration="250" />
   <frame tileid="21" duration="250" />
   <frame tileid="22" duration="250" />
   <frame tileid="23" duration="250" />
  </animation>
 </tile>
 <tile id="24" type="deep_v6" probability="0.125">
  <animation>
   <frame tileid="24" duration="250" />
   <frame tileid="25" duration="250" />
   <frame tileid="26" duration="250" />
   <frame tileid="27" duration="250" />
  </animation>
 </tile>
 <tile id="28" type="deep_v7" probability="0.125">
  <animation>
   <frame tileid="28" duration="250" />
   <frame tileid="29" duration="250" />
   <frame tileid="30" duration="250" />
   <frame tileid="31" duration="250" />
  </animation>
 </tile>
 <tile id="32" type="shallows_m0" probability="0">
  <animation>
   <frame tileid="32" duration="250" />
   <frame tileid="33" duration="250" />
   <frame tileid="34" duration="250" />
   <frame tileid="35" duration="250" />
  </animation>
 </tile>
 <tile id="36" type="shallows_m1">
  <animation>
   <frame tileid="36" duration="250" />
   <frame tileid="37" duration="250" />
   <frame tileid="38" duration="250" />
   <frame tileid="39" duration="250" />
  </animation>
 </tile>
 <tile id="40" type="shallows_m4">
  <animation>
   <frame tileid="40" duration="250" />
   <frame tileid="41" duration="250" />
   <frame tileid="42" duration="250" />
   <frame tileid="43" duration="250" />
  </animation>
 </tile>
 <tile id="44" type="shallows_m5">
  <animation>
   <frame tileid="44" duration="250" />
   <frame tileid="45" duration="250" />
   <frame tileid="46" duration="250" />
   <frame tileid="47" duration="250" />
  </animation>
 </tile>
 <tile id="48" type="shallows_m7">
  <animation>
   <frame tileid="48" duration="250" />
   <frame tileid="49" duration="250" />
   <frame tileid="50" duration="250" />
   <frame tileid="51" duration="250" />
  </animation>
 </tile>
 <tile id="52" type="shallows_m16">
  <animation>
   <frame tileid="52" duration="250" />
   <frame tileid="53" duration="250" />
   <frame tileid="54" duration="250" />
   <frame tileid="55" duration="250" />
  </animation>
 </tile>
 <tile id="56" type="shallows_m17">
  <animation>
   <frame tileid="56" duration="250" />
   <frame tileid="57" duration="250" />
   <frame tileid="58" duration="250" />
   <frame tileid="59" duration="250" />
  </animation>
 </tile>
 <tile id="60" type="shallows_m20">
  <animation>
   <frame tileid="60" duration="250" />
   <frame tileid="61" duration="250" />
   <frame tileid="62" duration="250" />
   <frame tileid="63" duration="250" />
  </animation>
 </tile>
 <tile id="64" type="shallows_m21">
  <animation>
   <frame tileid="64" duration="250" />
   <frame tileid="65" duration="250" />
   <frame tileid="66" duration="250" />
   <frame tileid="67" duration="250" />
  </animation>
 </tile>
 <tile id="68" type="shallows_m23">
  <animation>
   <frame tileid="68" duration="250" />
   <frame tileid="69" duration="250" />
   <frame tileid="70" duration="250" />
   <frame tileid="71" duration="250" />
  </animation>
 </tile>
 <tile id="72" type="shallows_m28">
  <animation>
   <frame tileid="72" duration="250" />
   <frame tileid="73" duration="250" />
   <frame tileid="74" duration="250" />
   <frame tileid="75" duration="250" />
  </animation>
 </tile>
 <tile id="76" type="shallows_m29">
  <animation>
   <frame tileid="76" duration="250" />
   <frame tileid="77" duration="250" />
   <frame tileid="78" duration="250" />
   <frame tileid="79" duration="250" />
  </animation>
 </tile>
 <tile id="80" type="shallows_m31">
  <animation>
   <frame tileid="80" duration="250" />
   <frame tileid="81" duration="250" />
   <frame tileid="82" duration="250" />
   <frame tileid="83" duration="250" />
  </animation>
 </tile>
 <tile id="84" type="shallows_m64">
  <animation>
   <frame tileid="84" duration="250" />
   <frame tileid="85" duration="250" />
   <frame tileid="86" duration="250" />
   <frame tileid="87" duration="250" />
  </animation>
 </tile>
 <tile id="88" type="shallows_m65">
  <animation>
   <frame tileid="88" duration="250" />
   <frame tileid="89" duration="250" />
   <frame tileid="90" duration="250" />
   <frame tileid="91" duration="250" />
  </animation>
 </tile>
 <tile id="92" type="shallows_m68">
  <animation>
   <frame tileid="92" duration="250" />
   <frame tileid="93" duration="250" />
   <frame tileid="94" duration="250" />
   <frame tileid="95" duration="250" />
  </animation>
 </tile>
 <tile id="96" type="shallows_m69">
  <animation>
   <frame tileid="96" duration="250" />
   <frame tileid="97" duration="250" />
   <frame tileid="98" duration="250" />
   <frame tileid="99" duration="250" />
  </animation>
 </tile>
 <tile id="100" type="shallows_m71">
  <animation>
   <frame tileid="100" duration="250" />
   <frame tileid="101" duration="250" />
   <frame tileid="102" duration="250" />
   <frame tileid="103" duration="250" />
  </animation>
 </tile>
 <tile id="104" type="shallows_m80">
  <animation>
   <frame tileid="104" duration="250" />
   <frame tileid="105" duration="250" />
   <frame tileid="106" duration="250" />
   <frame tileid="107" duration="250" />
  </animation>
 </tile>
 <tile id="108" type="shallows_m81">
  <animation>
   <frame tileid="108" duration="250" />
   <frame tileid="109" duration="250" />
   <frame tileid="110" duration="250" />
   <frame tileid="111" duration="250" />
  </animation>
 </tile>
 <tile id="112" type="shallows_m84">
  <animation>
   <frame tileid="112" duration="250" />
   <frame tileid="113" duration="250" />
   <frame tileid="114" duration="250" />
   <frame tileid="115" duration="250" />
  </animation>
 </tile>
 <tile id="116" type="shallows_m85">
  <animation>
   <frame tileid="116" duration="250" />
   <frame tileid="117" duration="250" />
   <frame tileid="118" duration="250" />
   <frame tileid="119" duration="250" />
  </animation>
 </tile>
 <tile id="120" type="shallows_m87">
  <animation>
   <frame tileid="120" duration="250" />
   <frame tileid="121" duration="250" />
   <frame tileid="122" duration="250" />
   <frame tileid="123" duration="250" />
  </animation>
 </tile>
 <tile id="124" type="shallows_m92">
  <animation>
   <frame tileid="124" duration="250" />
   <frame tileid="125" duration="250" />
   <frame tileid="126" duration="250" />
   <frame tileid="127" duration="250" />
  </animation>
 </tile>
 <tile id="128" type="shallows_m93">
  <animation>
   <frame tileid="128" duration="250" />
   <frame tileid="129" duration="250" />
   <frame tileid="130" duration="250" />
   <frame tileid="131" duration="250" />
  </animation>
 </tile>
 <tile id="132" type="shallows_m95">
  <animation>
   <frame tileid="132" duration="250" />
   <frame tileid="133" duration="250" />
   <frame tileid="134" duration="250" />
   <frame tileid="135" duration="250" />
  </animation>
 </tile>
 <tile id="136" type="shallows_m112">
  <animation>
   <frame tileid="136" duration="250" />
   <frame tileid="137" duration="250" />
   <frame tileid="138" duration="250" />
   <frame tileid="139" duration="250" />
  </animation>
 </tile>
 <tile id="140" type="shallows_m113">
  <animation>
   <frame tileid="140" duration="250" />
   <frame tileid="141" duration="250" />
   <frame tileid="142" duration="250" />
   <frame tileid="143" duration="250" />
  </animation>
 </tile>
 <tile id="144" type="shallows_m116">
  <animation>
   <frame tileid="144" duration="250" />
   <frame tileid="145" duration="250" />
   <frame tileid="146" duration="250" />
   <frame tileid="147" duration="250" />
  </animation>
 </tile>
 <tile id="148" type="shallows_m117">
  <animation>
   <frame tileid="148" duration="250" />
   <frame tileid="149" duration="250" />
   <frame tileid="150" duration="250" />
   <frame tileid="151" duration="250" />
  </animation>
 </tile>
 <tile id="152" type="shallows_m119">
  <animation>
   <frame tileid="152" duration="250" />
   <frame tileid="153" duration="250" />
   <frame tileid="154" duration="250" />
   <frame tileid="155" duration="250" />
  </animation>
 </tile>
 <tile id="156" type="shallows_m124">
  <animation>
   <frame tileid="156" duration="250" />
   <frame tileid="157" duration="250" />
   <frame tileid="158" duration="250" />
   <frame tileid="159" duration="250" />
  </animation>
 </tile>
 <tile id="160" type="shallows_m125">
  <animation>
   <frame tileid="160" duration="250" />
   <frame tileid="161" duration="250" />
   <frame tileid="162" duration="250" />
   <frame tileid="163" duration="250" />
  </animation>
 </tile>
 <tile id="164" type="shallows_m127">
  <animation>
   <frame tileid="164" duration="250" />
   <frame tileid="165" duration="250" />
   <frame tileid="166" duration="250" />
   <frame tileid="167" duration="250" />
  </animation>
 </tile>
 <tile id="168" type="shallows_m193">
  <animation>
   <frame tileid="168" duration="250" />
   <frame tileid="169" duration="250" />
   <frame tileid="170" duration="250" />
   <frame tileid="171" duration="250" />
  </animation>
 </tile>
 <tile id="172" type="shallows_m197">
  <animation>
   <frame tileid="172" duration="250" />
   <frame tileid="173" duration="250" />
   <frame tileid="174" duration="250" />
   <frame tileid="175" duration="250" />
  </animation>
 </tile>
 <tile id="176" type="shallows_m199">
  <animation>
   <frame tileid="176" duration="250" />
   <frame tileid="177" duration="250" />
   <frame tileid="178" duration="250" />
   <frame tileid="179" duration="250" />
  </animation>
 </tile>
 <tile id="180" type="shallows_m209">
  <animation>
   <frame tileid="180" duration="250" />
   <frame tileid="181" duration="250" />
   <frame tileid="182" duration="250" />
   <frame tileid="183" duration="250" />
  </animation>
 </tile>
 <tile id="184" type="shallows_m213">
  <animation>
   <frame tileid="184" duration="250" />
   <frame tileid="185" duration="250" />
   <frame tileid="186" duration="250" />
   <frame tileid="187" duration="250" />
  </animation>
 </tile>
 <tile id="188" type="shallows_m215">
  <animation>
   <frame tileid="188" duration="250" />
   <frame tileid="189" duration="250" />
   <frame tileid="190" duration="250" />
   <frame tileid="191" duration="250" />
  </animation>
 </tile>
 <tile id="192" type="shallows_m221">
  <animation>
   <frame tileid="192" duration="250" />
   <frame tileid="193" duration="250" />
   <frame tileid="194" duration="250" />
   <frame tileid="195" duration="250" />
  </animation>
 </tile>
 <tile id="196" type="shallows_m223">
  <animation>
   <frame tileid="196" duration="250" />
   <frame tileid="197" duration="250" />
   <frame tileid="198" duration="250" />
   <frame tileid="199" duration="250" />
  </animation>
 </tile>
 <tile id="200" type="shallows_m241">
  <animation>
   <frame tileid="200" duration="250" />
   <frame tileid="201" duration="250" />
   <frame tileid="202" duration="250" />
   <frame tileid="203" duration="250" />
  </animation>
 </tile>
 <tile id="204" type="shallows_m245">
  <animation>
   <frame tileid="204" duration="250" />
   <frame tileid="205" duration="250" />
   <frame tileid="206" duration="250" />
   <frame tileid="207" duration="250" />
  </animation>
 </tile>
 <tile id="208" type="shallows_m247">
  <animation>
   <frame tileid="208" duration="250" />
   <frame tileid="209" duration="250" />
   <frame tileid="210" duration="250" />
   <frame tileid="211" duration="250" />
  </animation>
 </tile>
 <tile id="212" type="shallows_m253">
  <animation>
   <frame tileid="212" duration="250" />
   <frame tileid="213" duration="250" />
   <frame tileid="214" duration="250" />
   <frame tileid="215" duration="250" />
  </animation>
 </tile>
 <tile id="216" type="shallows_m255" probability="0.125">
  <animation>
   <frame tileid="216" duration="250" />
   <frame tileid="217" duration="250" />
   <frame tileid="218" duration="250" />
   <frame tileid="219" duration="250" />
  </animation>
 </tile>
 <tile id="220" type="shallows_base" probability="0.0625">
  <animation>
   <frame tileid="220" duration="250" />
   <frame tileid="221" duration="250" />
   <frame tileid="222" duration="250" />
   <frame tileid="223" duration="250" />
  </animation>
 </tile>
 <tile id="224" type="shallows_m255_v1" probability="0.125">
  <animation>
   <frame tileid="224" duration="250" />
   <frame tileid="225" duration="250" />
   <frame tileid="226" duration="250" />
   <frame tileid="227" duration="250" />
  </animation>
 </tile>
 <tile id="228" type="shallows_m255_v2" probability="0.125">
  <animation>
   <frame tileid="228" duration="250" />
   <frame tileid="229" duration="250" />
   <frame tileid="230" duration="250" />
   <frame tileid="231" duration="250" />
  </animation>
 </tile>
 <tile id="232" type="shallows_m255_v3" probability="0.125">
  <animation>
   <frame tileid="232" duration="250" />
   <frame tileid="233" duration="250" />
   <frame tileid="234" duration="250" />
   <frame tileid="235" duration="250" />
  </animation>
 </tile>
 <tile id="236" type="shallows_m255_v4" probability="0.125">
  <animation>
   <frame tileid="236" duration="250" />
   <frame tileid="237" duration="250" />
   <frame tileid="238" duration="250" />
   <frame tileid="239" duration="250" />
  </animation>
 </tile>
 <tile id="240" type="shallows_m255_v5" probability="0.125">
  <animation>
   <frame tileid="240" duration="250" />
   <frame tileid="241" duration="250" />
   <frame tileid="242" duration="250" />
   <frame tileid="243" duration="250" />
  </animation>
 </tile>
 <tile id="244" type="shallows_m255_v6" probability="0.125">
  <animation>
   <frame tileid="244" duration="250" />
   <frame tileid="245" duration="250" />
   <frame tileid="246" duration="250" />
   <frame tileid="247" duration="250" />
  </animation>
 </tile>
 <tile id="248" type="shallows_m255_v7" probability="0.125">
  <animation>
   <frame tileid="248" duration="250" />
   <frame tileid="249" duration="250" />
   <frame tileid="250" duration="250" />
   <frame tileid="251" duration="250" />
  </animation>
 </tile>
 <tile id="252" type="beach-transparent_m0" probability="0">
  <animation>
   <frame tileid="252" duration="250" />
   <frame tileid="253" duration="250" />
   <frame tileid="254" duration="250" />
   <frame tileid="255" duration="250" />
  </animation>
 </tile>
 <tile id="256" type="beach-transparent_m1">
  <animation>
   <frame tileid="256" duration="250" />
   <frame tileid="257" duration="250" />
   <frame tileid="258" duration="250" />
   <frame tileid="259" duration="250" />
  </animation>
 </tile>
 <tile id="260" type="beach-transparent_m4">
  <animation>
   <frame tileid="260" duration="250" />
   <frame tileid="261" duration="250" />
   <frame tileid="262" duration="250" />
   <frame tileid="263" duration="250" />
  </animation>
 </tile>
 <tile id="264" type="beach-transparent_m5">
  <animation>
   <frame tileid="264" duration="250" />
   <frame tileid="265" duration="250" />
   <frame tileid="266" duration="250" />
   <frame tileid="267" duration="250" />
  </animation>
 </tile>
 <tile id="268" type="beach-transparent_m7">
  <animation>
   <frame tileid="268" duration="250" />
   <frame tileid="269" duration="250" />
   <frame tileid="270" duration="250" />
   <frame tileid="271" duration="250" />
  </animation>
 </tile>
 <tile id="272" type="beach-transparent_m16">
  <animation>
   <frame tileid="272" duration="250" />
   <frame tileid="273" duration="250" />
   <frame tileid="274" duration="250" />
   <frame tileid="275" duration="250" />
  </animation>
 </tile>
 <tile id="276" type="beach-transparent_m17">
  <animation>
   <frame tileid="276" duration="250" />
   <frame tileid="277" duration="250" />
   <frame tileid="278" duration="250" />
   <frame tileid="279" duration="250" />
  </animation>
 </tile>
 <tile id="280" type="beach-transparent_m20">
  <animation>
   <frame tileid="280" duration="250" />
   <frame tileid="281" duration="250" />
   <frame tileid="282" duration="250" />
   <frame tileid="283" duration="250" />
  </animation>
 </tile>
 <tile id="284" type="beach-transparent_m21">
  <animation>
   <frame tileid="284" duration="250" />
   <frame tileid="285" duration="250" />
   <frame tileid="286" duration="250" />
   <frame tileid="287" duration="250" />
  </animation>
 </tile>
 <tile id="288" type="beach-transparent_m23">
  <animation>
   <frame tileid="288" duration="250" />
   <frame tileid="289" duration="250" />
   <frame tileid="290" duration="250" />
   <frame tileid="291" duration="250" />
  </animation>
 </tile>
 <tile id="292" type="beach-transparent_m28">
  <animation>
   <frame tileid="292" duration="250" />
   <frame tileid="293" duration="250" />
   <frame tileid="294" duration="250" />
   <frame tileid="295" duration="250" />
  </animation>
 </tile>
 <tile id="296" type="beach-transparent_m29">
  <animation>
   <frame tileid="296" duration="250" />
   <frame tileid="297" duration="250" />
   <frame tileid="298" duration="250" />
   <frame tileid="299" duration="250" />
  </animation>
 </tile>
 <tile id="300" type="beach-transparent_m31">
  <animation>
   <frame tileid="300" duration="250" />
   <frame tileid="301" duration="250" />
   <frame tileid="302" duration="250" />
   <frame tileid="303" duration="250" />
  </animation>
 </tile>
 <tile id="304" type="beach-transparent_m64">
  <animation>
   <frame tileid="304" duration="250" />
   <frame tileid="305" duration="250" />
   <frame tileid="306" duration="250" />
   <frame tileid="307" duration="250" />
  </animation>
 </tile>
 <tile id="308" type="beach-transparent_m65">
  <animation>
   <frame tileid="308" duration="250" />
   <frame tileid="309" duration="250" />
   <frame tileid="310" duration="250" />
   <frame tileid="311" duration="250" />
  </animation>
 </tile>
 <tile id="312" type="beach-transparent_m68">
  <animation>
   <frame tileid="312" duration="250" />
   <frame tileid="313" duration="250" />
   <frame tileid="314" duration="250" />
   <frame tileid="315" duration="250" />
  </animation>
 </tile>
 <tile id="316" type="beach-transparent_m69">
  <animation>
   <frame tileid="316" duration="250" />
   <frame tileid="317" duration="250" />
   <frame tileid="318" duration="250" />
   <frame tileid="319" duration="250" />
  </animation>
 </tile>
 <tile id="320" type="beach-transparent_m71">
  <animation>
   <frame tileid="320" duration="250" />
   <frame tileid="321" duration="250" />
   <frame tileid="322" duration="250" />
   <frame tileid="323" duration="250" />
  </animation>
 </tile>
 <tile id="324" type="beach-transparent_m80">
  <animation>
   <frame tileid="324" duration="250" />
   <frame tileid="325" duration="250" />
   <frame tileid="326" duration="250" />
   <frame tileid="327" duration="250" />
  </animation>
 </tile>
 <tile id="328" type="beach-transparent_m81">
  <animation>
   <frame tileid="328" duration="250" />
   <frame tileid="329" duration="250" />
   <frame tileid="330" duration="250" />
   <frame tileid="331" duration="250" />
  </animation>
 </tile>
 <tile id="332" type="beach-transparent_m84">
  <animation>
   <frame tileid="332" duration="250" />
   <frame tileid="333" duration="250" />
   <frame tileid="334" duration="250" />
   <frame tileid="335" duration="250" />
  </animation>
 </tile>
 <tile id="336" type="beach-transparent_m85">
  <animation>
   <frame tileid="336" duration="250" />
   <frame tileid="337" duration="250" />
   <frame tileid="338" duration="250" />
   <frame tileid="339" duration="250" />
  </animation>
 </tile>
 <tile id="340" type="beach-transparent_m87">
  <animation>
   <frame tileid="340" duration="250" />
   <frame tileid="341" duration="250" />
   <frame tileid="342" duration="250" />
   <frame tileid="343" duration="250" />
  </animation>
 </tile>
 <tile id="344" type="beach-transparent_m92">
  <animation>
   <frame tileid="344" duration="250" />
   <frame tileid="345" duration="250" />
   <frame tileid="346" duration="250" />
   <frame tileid="347" duration="250" />
  </animation>
 </tile>
 <tile id="348" type="beach-transparent_m93">
  <animation>
   <frame tileid="348" duration="250" />
   <frame tileid="349" duration="250" />
   <frame tileid="350" duration="250" />
   <frame tileid="351" duration="250" />
  </animation>
 </tile>
 <tile id="352" type="beach-transparent_m95">
  <animation>
   <frame tileid="352" duration="250" />
   <frame tileid="353" duration="250" />
   <frame tileid="354" duration="250" />
   <frame tileid="355" duration="250" />
  </animation>
 </tile>
 <tile id="356" type="beach-transparent_m112">
  <animation>
   <frame tileid="356" duration="250" />
   <frame tileid="357" duration="250" />
   <frame tileid="358" duration="250" />
   <frame tileid="359" duration="250" />
  </animation>
 </tile>
 <tile id="360" type="beach-transparent_m113">
  <animation>
   <frame tileid="360" duration="250" />
   <frame tileid="361" duration="250" />
   <frame tileid="362" duration="250" />
   <frame tileid="363" duration="250" />
  </animation>
 </tile>
 <tile id="364" type="beach-transparent_m116">
  <animation>
   <frame tileid="364" duration="250" />
   <frame tileid="365" duration="250" />
   <frame tileid="366" duration="250" />
   <frame tileid="367" duration="250" />
  </animation>
 </tile>
 <tile id="368" type="beach-transparent_m117">
  <animation>
   <frame tileid="368" duration="250" />
   <frame tileid="369" duration="250" />
   <frame tileid="370" duration="250" />
   <frame tileid="371" duration="250" />
  </animation>
 </tile>
 <tile id="372" type="beach-transparent_m119">
  <animation>
   <frame tileid="372" duration="250" />
   <frame tileid="373" duration="250" />
   <frame tileid="374" duration="250" />
   <frame tileid="375" duration="250" />
  </animation>
 </tile>
 <tile id="376" type="beach-transparent_m124">
  <animation>
   <frame tileid="376" duration="250" />
   <frame tileid="377" duration="250" />
   <frame tileid="378" duration="250" />
   <frame tileid="379" duration="250" />
  </animation>
 </tile>
 <tile id="380" type="beach-transparent_m125">
  <animation>
   <frame tileid="380" duration="250" />
   <frame tileid="381" duration="250" />
   <frame tileid="382" duration="250" />
   <frame tileid="383" duration="250" />
  </animation>
 </tile>
 <tile id="384" type="beach-transparent_m127">
  <animation>
   <frame tileid="384" duration="250" />
   <frame tileid="385" duration="250" />
   <frame tileid="386" duration="250" />
   <frame tileid="387" duration="250" />
  </animation>
 </tile>
 <tile id="388" type="beach-transparent_m193">
  <animation>
   <frame tileid="388" duration="250" />
   <frame tileid="389" duration="250" />
   <frame tileid="390" duration="250" />
   <frame tileid="391" duration="250" />
  </animation>
 </tile>
 <tile id="392" type="beach-transparent_m197">
  <animation>
   <frame tileid="392" duration="250" />
   <frame tileid="393" duration="250" />
   <frame tileid="394" duration="250" />
   <frame tileid="395" duration="250" />
  </animation>
 </tile>
 <tile id="396" type="beach-transparent_m199">
  <animation>
   <frame tileid="396" duration="250" />
   <frame tileid="397" duration="250" />
   <frame tileid="398" duration="250" />
   <frame tileid="399" duration="250" />
  </animation>
 </tile>
 <tile id="400" type="beach-transparent_m209">
  <animation>
   <frame tileid="400" duration="250" />
   <frame tileid="401" duration="250" />
   <frame tileid="402" duration="250" />
   <frame tileid="403" duration="250" />
  </animation>
 </tile>
 <tile id="404" type="beach-transparent_m213">
  <animation>
   <frame tileid="404" duration="250" />
   <frame tileid="405" duration="250" />
   <frame tileid="406" duration="250" />
   <frame tileid="407" duration="250" />
  </animation>
 </tile>
 <tile id="408" type="beach-transparent_m215">
  <animation>
   <frame tileid="408" duration="250" />
   <frame tileid="409" duration="250" />
   <frame tileid="410" duration="250" />
   <frame tileid="411" duration="250" />
  </animation>
 </tile>
 <tile id="412" type="beach-transparent_m221">
  <animation>
   <frame tileid="412" duration="250" />
   <frame tileid="413" duration="250" />
   <frame tileid="414" duration="250" />
   <frame tileid="415" duration="250" />
  </animation>
 </tile>
 <tile id="416" type="beach-transparent_m223">
  <animation>
   <frame tileid="416" duration="250" />
   <frame tileid="417" duration="250" />
   <frame tileid="418" duration="250" />
   <frame tileid="419" duration="250" />
  </animation>
 </tile>
 <tile id="420" type="beach-transparent_m241">
  <animation>
   <frame tileid="420" duration="250" />
   <frame tileid="421" duration="250" />
   <frame tileid="422" duration="250" />
   <frame tileid="423" duration="250" />
  </animation>
 </tile>
 <tile id="424" type="beach-transparent_m245">
  <animation>
   <frame tileid="424" duration="250" />
   <frame tileid="425" duration="250" />
   <frame tileid="426" duration="250" />
   <frame tileid="427" duration="250" />
  </animation>
 </tile>
 <tile id="428" type="beach-transparent_m247">
  <animation>
   <frame tileid="428" duration="250" />
   <frame tileid="429" duration="250" />
   <frame tileid="430" duration="250" />
   <frame tileid="431" duration="250" />
  </animation>
 </tile>
 <tile id="432" type="beach-transparent_m253">
  <animation>
   <frame tileid="432" duration="250" />
   <frame tileid="433" duration="250" />
   <frame tileid="434" duration="250" />
   <frame tileid="435" duration="250" />
  </animation>
 </tile>
 <tile id="436" type="beach-transparent_m255" probability="0.125" />
 <tile id="437" type="beach-transparent_base" />
 <tile id="438" type="beach-transparent_m255_v1" probability="0.125" />
 <tile id="439" type="beach-transparent_m255_v2" probability="0.125" />
 <tile id="440" type="beach-transparent_m255_v3" probability="0.125" />
 <tile id="441" type="beach-transparent_m255_v4" probability="0.125" />
 <tile id="442" type="beach-transparent_m255_v5" probability="0.125" />
 <tile id="443" type="beach-transparent_m255_v6" probability="0.125" />
 <tile id="444" type="beach-transparent_m255_v7" probability="0.125" />
 <tile id="445" type="turf_m0" probability="0" />
 <tile id="446" type="turf_m1" />
 <tile id="447" type="turf_m4" />
 <tile id="448" type="turf_m5" />
 <tile id="449" type="turf_m7" />
 <tile id="450" type="turf_m16" />
 <tile id="451" type="turf_m17" />
 <tile id="452" type="turf_m20" />
 <tile id="453" type="turf_m21" />
 <tile id="454" type="turf_m23" />
 <tile id="455" type="turf_m28" />
 <tile id="456" type="turf_m29" />
 <tile id="457" type="turf_m31" />
 <tile id="458" type="turf_m64" />
 <tile id="459" type="turf_m65" />
 <tile id="460" type="turf_m68" />
 <tile id="461" type="turf_m69" />
 <tile id="462" type="turf_m71" />
 <tile id="463" type="turf_m80" />
 <tile id="464" type="turf_m81" />
 <tile id="465" type="turf_m84" />
 <tile id="466" type="turf_m85" />
 <tile id="467" type="turf_m87" />
 <tile id="468" type="turf_m92" />
 <tile id="469" type="turf_m93" />
 <tile id="470" type="turf_m95" />
 <tile id="471" type="turf_m112" />
 <tile id="472" type="turf_m113" />
 <tile id="473" type="turf_m116" />
 <tile id="474" type="turf_m117" />
 <tile id="475" type="turf_m119" />
 <tile id="476" type="turf_m124" />
 <tile id="477" type="turf_m125" />
 <tile id="478" type="turf_m127" />
 <tile id="479" type="turf_m193" />
 <tile id="480" type="turf_m197" />
 <tile id="481" type="turf_m199" />
 <tile id="482" type="turf_m209" />
 <tile id="483" type="turf_m213" />
 <tile id="484" type="turf_m215" />
 <tile id="485" type="turf_m221" />
 <tile id="486" type="turf_m223" />
 <tile id="487" type="turf_m241" />
 <tile id="488" type="turf_m245" />
 <tile id="489" type="turf_m247" />
 <tile id="490" type="turf_m253" />
 <tile id="491" type="turf_m255" probability="0.03125" />
 <tile id="492" type="turf_base" />
 <tile id="493" type="turf_m255_v1" probability="0.125" />
 <tile id="494" type="turf_m255_v2" probability="0.125" />
 <tile id="495" type="turf_m255_v3" probability="0.125" />
 <tile id="496" type="turf_m255_v4" probability="0.125" />
 <tile id="497" type="turf_m255_v5" probability="0.125" />
 <tile id="498" type="turf_m255_v6" probability="0.125" />
 <tile id="499" type="turf_m255_v7" probability="0.125" />
 <tile id="500" type="path-turf_m0" probability="0" />
 <tile id="501" type="path-turf_m1" />
 <tile id="502" type="path-turf_m4" />
 <tile id="503" type="path-turf_m5" />
 <tile id="504" type="path-turf_m7" />
 <tile id="505" type="path-turf_m16" />
 <tile id="506" type="path-turf_m17" />
 <tile id="507" type="path-turf_m20" />
 <tile id="508" type="path-turf_m21" />
 <tile id="509" type="path-turf_m23" />
 <tile id="510" type="path-turf_m28" />
 <tile id="511" type="path-turf_m29" />
 <tile id="512" type="path-turf_m31" />
 <tile id="513" type="path-turf_m64" />
 <tile id="514" type="path-turf_m65" />
 <tile id="515" type="path-turf_m68" />
 <tile id="516" type="path-turf_m69" />
 <tile id="517" type="path-turf_m71" />
 <tile id="518" type="path-turf_m80" />
 <tile id="519" type="path-turf_m81" />
 <tile id="520" type="path-turf_m84" />
 <tile id="521" type="path-turf_m85" />
 <tile id="522" type="path-turf_m87" />
 <tile id="523" type="path-turf_m92" />
 <tile id="524" type="path-turf_m93" />
 <tile id="525" type="path-turf_m95" />
 <tile id="526" type="path-turf_m112" />
 <tile id="527" type="path-turf_m113" />
 <tile id="528" type="path-turf_m116" />
 <tile id="529" type="path-turf_m117" />
 <tile id="530" type="path-turf_m119" />
 <tile id="531" type="path-turf_m124" />
 <tile id="532" type="path-turf_m125" />
 <tile id="533" type="path-turf_m127" />
 <tile id="534" type="path-turf_m193" />
 <tile id="535" type="path-turf_m197" />
 <tile id="536" type="path-turf_m199" />
 <tile id="537" type="path-turf_m209" />
 <tile id="538" type="path-turf_m213" />
 <tile id="539" type="path-turf_m215" />
 <tile id="540" type="path-turf_m221" />
 <tile id="541" type="path-turf_m223" />
 <tile id="542" type="path-turf_m241" />
 <tile id="543" type="path-turf_m245" />
 <tile id="544" type="path-turf_m247" />
 <tile id="545" type="path-turf_m253" />
 <tile id="546" type="path-turf_m255" probability="0.125" />
 <tile id="547" type="path-turf_base" probability="0.03125" />
 <tile id="548" type="path-turf_m255_v1" probability="0.125" />
 <tile id="549" type="path-turf_m255_v2" probability="0.125" />
 <tile id="550" type="path-turf_m255_v3" probability="0.125" />
 <tile id="551" type="path-turf_m255_v4" probability="0.125" />
 <tile id="552" type="path-turf_m255_v5" probability="0.125" />
 <tile id="553" type="path-turf_m255_v6" probability="0.125" />
 <tile id="554" type="path-turf_m255_v7" probability="0.125" />
 <tile id="555" type="court_m0" probability="0" />
 <tile id="556" type="court_m1" />
 <tile id="557" type="court_m4" />
 <tile id="558" type="court_m5" />
 <tile id="559" type="court_m7" />
 <tile id="560" type="court_m16" />
 <tile id="561" type="court_m17" />
 <tile id="562" type="court_m20" />
 <tile id="563" type="court_m21" />
 <tile id="564" type="court_m23" />
 <tile id="565" type="court_m28" />
 <tile id="566" type="court_m29" />
 <tile id="567" type="court_m31" />
 <tile id="568" type="court_m64" />
 <tile id="569" type="court_m65" />
 <tile id="570" type="court_m68" />
 <tile id="571" type="court_m69" />
 <tile id="572" type="court_m71" />
 <tile id="573" type="court_m80" />
 <tile id="574" type="court_m81" />
 <tile id="575" type="court_m84" />
 <tile id="576" type="court_m85" />
 <tile id="577" type="court_m87" />
 <tile id="578" type="court_m92" />
 <tile id="579" type="court_m93" />
 <tile id="580" type="court_m95" />
 <tile id="581" type="court_m112" />
 <tile id="582" type="court_m113" />
 <tile id="583" type="court_m116" />
 <tile id="584" type="court_m117" />
 <tile id="585" type="court_m119" />
 <tile id="586" type="court_m124" />
 <tile id="587" type="court_m125" />
 <tile id="588" type="court_m127" />
 <tile id="589" type="court_m193" />
 <tile id="590" type="court_m197" />
 <tile id="591" type="court_m199" />
 <tile id="592" type="court_m209" />
 <tile id="593" type="court_m213" />
 <tile id="594" type="court_m215" />
 <tile id="595" type="court_m221" />
 <tile id="596" type="court_m223" />
 <tile id="597" type="court_m241" />
 <tile id="598" type="court_m245" />
 <tile id="599" type="court_m247" />
 <tile id="600" type="court_m253" />
 <tile id="601" type="court_m255" probability="0.125" />
 <tile id="602" type="court_base" probability="0.03125" />
 <tile id="603" type="court_m255_v1" probability="0.125" />
 <tile id="604" type="court_m255_v2" probability="0.125" />
 <tile id="605" type="court_m255_v3" probability="0.125" />
 <tile id="606" type="court_m255_v4" probability="0.125" />
 <tile id="607" type="court_m255_v5" probability="0.125" />
 <tile id="608" type="court_m255_v6" probability="0.125" />
 <tile id="609" type="court_m255_v7" probability="0.125" />
 <tile id="610" type="stream_m0" probability="0">
  <animation>
   <frame tileid="610" duration="250" />
   <frame tileid="611" duration="250" />
   <frame tileid="612" duration="250" />
   <frame tileid="613" duration="250" />
  </animation>
 </tile>
 <tile id="614" type="stream_m1">
  <animation>
   <frame tileid="614" duration="250" />
   <frame tileid="615" duration="250" />
   <frame tileid="616" duration="250" />
   <frame tileid="617" duration="250" />
  </animation>
 </tile>
 <tile id="618" type="stream_m4">
  <animation>
   <frame tileid="618" duration="250" />
   <frame tileid="619" duration="250" />
   <frame tileid="620" duration="250" />
   <frame tileid="621" duration="250" />
  </animation>
 </tile>
 <tile id="624" type="stream_m5">
  <animation>
   <frame tileid="624" duration="250" />
   <frame tileid="625" duration="250" />
   <frame tileid="626" duration="250" />
   <frame tileid="627" duration="250" />
  </animation>
 </tile>
 <tile id="628" type="stream_m7">
  <animation>
   <frame tileid="628" duration="250" />
   <frame tileid="629" duration="250" />
   <frame tileid="630" duration="250" />
   <frame tileid="631" duration="250" />
  </animation>
 </tile>
 <tile id="632" type="stream_m16">
  <animation>
   <frame tileid="632" duration="250" />
   <frame tileid="633" duration="250" />
   <frame tileid="634" duration="250" />
   <frame tileid="635" duration="250" />
  </animation>
 </tile>
 <tile id="636" type="stream_m17">
  <animation>
   <frame tileid="636" duration="250" />
   <frame tileid="637" duration="250" />
   <frame tileid="638" duration="250" />
   <frame tileid="639" duration="250" />
  </animation>
 </tile>
 <tile id="640" type="stream_m20">
  <animation>
   <frame tileid="640" duration="250" />
   <frame tileid="641" duration="250" />
   <frame tileid="642" duration="250" />
   <frame tileid="643" duration="250" />
  </animation>
 </tile>
 <tile id="644" type="stream_m21">
  <animation>
   <frame tileid="644" duration="250" />
   <frame tileid="645" duration="250" />
   <frame tileid="646" duration="250" />
   <frame tileid="647" duration="250" />
  </animation>
 </tile>
 <tile id="648" type="stream_m23">
  <animation>
   <frame tileid="648" duration="250" />
   <frame tileid="649" duration="250" />
   <frame tileid="650" duration="250" />
   <frame tileid="651" duration="250" />
  </animation>
 </tile>
 <tile id="652" type="stream_m28">
  <animation>
   <frame tileid="652" duration="250" />
   <frame tileid="653" duration="250" />
   <frame tileid="654" duration="250" />
   <frame tileid="655" duration="250" />
  </animation>
 </tile>
 <tile id="656" type="stream_m29">
  <animation>
   <frame tileid="656" duration="250" />
   <frame tileid="657" duration="250" />
   <frame tileid="658" duration="250" />
   <frame tileid="659" duration="250" />
  </animation>
 </tile>
 <tile id="660" type="stream_m31">
  <animation>
   <frame tileid="660" duration="250" />
   <frame tileid="661" duration="250" />
   <frame tileid="662" duration="250" />
   <frame tileid="663" duration="250" />
  </animation>
 </tile>
 <tile id="664" type="stream_m64">
  <animation>
   <frame tileid="664" duration="250" />
   <frame tileid="665" duration="250" />
   <frame tileid="666" duration="250" />
   <frame tileid="667" duration="250" />
  </animation>
 </tile>
 <tile id="668" type="stream_m65">
  <animation>
   <frame tileid="668" duration="250" />
   <frame tileid="669" duration="250" />
   <frame tileid="670" duration="250" />
   <frame tileid="671" duration="250" />
  </animation>
 </tile>
 <tile id="672" type="stream_m68">
  <animation>
   <frame tileid="672" duration="250" />
   <frame tileid="673" duration="250" />
   <frame tileid="674" duration="250" />
   <frame tileid="675" duration="250" />
  </animation>
 </tile>
 <tile id="676" type="stream_m69">
  <animation>
   <frame tileid="676" duration="250" />
   <frame tileid="677" duration="250" />
   <frame tileid="678" duration="250" />
   <frame tileid="679" duration="250" />
  </animation>
 </tile>
 <tile id="680" type="stream_m71">
  <animation>
   <frame tileid="680" duration="250" />
   <frame tileid="681" duration="250" />
   <frame tileid="682" duration="250" />
   <frame tileid="683" duration="250" />
  </animation>
 </tile>
 <tile id="684" type="stream_m80">
  <animation>
   <frame tileid="684" duration="250" />
   <frame tileid="685" duration="250" />
   <frame tileid="686" duration="250" />
   <frame tileid="687" duration="250" />
  </animation>
 </tile>
 <tile id="688" type="stream_m81">
  <animation>
   <frame tileid="688" duration="250" />
   <frame tileid="689" duration="250" />
   <frame tileid="690" duration="250" />
   <frame tileid="691" duration="250" />
  </animation>
 </tile>
 <tile id="692" type="stream_m84">
  <animation>
   <frame tileid="692" duration="250" />
   <frame tileid="693" duration="250" />
   <frame tileid="694" duration="250" />
   <frame tileid="695" duration="250" />
  </animation>
 </tile>
 <tile id="696" type="stream_m85">
  <animation>
   <frame tileid="696" duration="250" />
   <frame tileid="697" duration="250" />
   <frame tileid="698" duration="250" />
   <frame tileid="699" duration="250" />
  </animation>
 </tile>
 <tile id="700" type="stream_m87">
  <animation>
   <frame tileid="700" duration="250" />
   <frame tileid="701" duration="250" />
   <frame tileid="702" duration="250" />
   <frame tileid="703" duration="250" />
  </animation>
 </tile>
 <tile id="704" type="stream_m92">
  <animation>
   <frame tileid="704" duration="250" />
   <frame tileid="705" duration="250" />
   <frame tileid="706" duration="250" />
   <frame tileid="707" duration="250" />
  </animation>
 </tile>
 <tile id="708" type="stream_m93">
  <animation>
   <frame tileid="708" duration="250" />
   <frame tileid="709" duration="250" />
   <frame tileid="710" duration="250" />
   <frame tileid="711" duration="250" />
  </animation>
 </tile>
 <tile id="712" type="stream_m95">
  <animation>
   <frame tileid="712" duration="250" />
   <frame tileid="713" duration="250" />
   <frame tileid="714" duration="250" />
   <frame tileid="715" duration="250" />
  </animation>
 </tile>
 <tile id="716" type="stream_m112">
  <animation>
   <frame tileid="716" duration="250" />
   <frame tileid="717" duration="250" />
   <frame tileid="718" duration="250" />
   <frame tileid="719" duration="250" />
  </animation>
 </tile>
 <tile id="720" type="stream_m113">
  <animation>
   <frame tileid="720" duration="250" />
   <frame tileid="721" duration="250" />
   <frame tileid="722" duration="250" />
   <frame tileid="723" duration="250" />
  </animation>
 </tile>
 <tile id="724" type="stream_m116">
  <animation>
   <frame tileid="724" duration="250" />
   <frame tileid="725" duration="250" />
   <frame tileid="726" duration="250" />
   <frame tileid="727" duration="250" />
  </animation>
 </tile>
 <tile id="728" type="stream_m117">
  <animation>
   <frame tileid="728" duration="250" />
   <frame tileid="729" duration="250" />
   <frame tileid="730" duration="250" />
   <frame tileid="731" duration="250" />
  </animation>
 </tile>
 <tile id="732" type="stream_m119">
  <animation>
   <frame tileid="732" duration="250" />
   <frame tileid="733" duration="250" />
   <frame tileid="734" duration="250" />
   <frame tileid="735" duration="250" />
  </animation>
 </tile>
 <tile id="736" type="stream_m124">
  <animation>
   <frame tileid="736" duration="250" />
   <frame tileid="737" duration="250" />
   <frame tileid="738" duration="250" />
   <frame tileid="739" duration="250" />
  </animation>
 </tile>
 <tile id="740" type="stream_m125">
  <animation>
   <frame tileid="740" duration="250" />
   <frame tileid="741" duration="250" />
   <frame tileid="742" duration="250" />
   <frame tileid="743" duration="250" />
  </animation>
 </tile>
 <tile id="744" type="stream_m127">
  <animation>
   <frame tileid="744" duration="250" />
   <frame tileid="745" duration="250" />
   <frame tileid="746" duration="250" />
   <frame tileid="747" duration="250" />
  </animation>
 </tile>
 <tile id="748" type="stream_m193">
  <animation>
   <frame tileid="748" duration="250" />
   <frame tileid="749" duration="250" />
   <frame tileid="750" duration="250" />
   <frame tileid="751" duration="250" />
  </animation>
 </tile>
 <tile id="752" type="stream_m197">
  <animation>
   <frame tileid="752" duration="250" />
   <frame tileid="753" duration="250" />
   <frame tileid="754" duration="250" />
   <frame tileid="755" duration="250" />
  </animation>
 </tile>
 <tile id="756" type="stream_m199">
  <animation>
   <frame tileid="756" duration="250" />
   <frame tileid="757" duration="250" />
   <frame tileid="758" duration="250" />
   <frame tileid="759" duration="250" />
  </animation>
 </tile>
 <tile id="760" type="stream_m209">
  <animation>
   <frame tileid="760" duration="250" />
   <frame tileid="761" duration="250" />
   <frame tileid="762" duration="250" />
   <frame tileid="763" duration="250" />
  </animation>
 </tile>
 <tile id="764" type="stream_m213">
  <animation>
   <frame tileid="764" duration="250" />
   <frame tileid="765" duration="250" />
   <frame tileid="766" duration="250" />
   <frame tileid="767" duration="250" />
  </animation>
 </tile>
 <tile id="768" type="stream_m215">
  <animation>
   <frame tileid="768" duration="250" />
   <frame tileid="769" duration="250" />
   <frame tileid="770" duration="250" />
   <frame tileid="771" duration="250" />
  </animation>
 </tile>
 <tile id="772" type="stream_m221">
  <animation>
   <frame tileid="772" duration="250" />
   <frame tileid="773" duration="250" />
   <frame tileid="774" duration="250" />
   <frame tileid="775" duration="250" />
  </animation>
 </tile>
 <tile id="776" type="stream_m223">
  <animation>
   <frame tileid="776" duration="250" />
   <frame tileid="777" duration="250" />
   <frame tileid="778" duration="250" />
   <frame tileid="779" duration="250" />
  </animation>
 </tile>
 <tile id="780" type="stream_m241">
  <animation>
   <frame tileid="780" duration="250" />
   <frame tileid="781" duration="250" />
   <frame tileid="782" duration="250" />
   <frame tileid="783" duration="250" />
  </animation>
 </tile>
 <tile id="784" type="stream_m245">
  <animation>
   <frame tileid="784" duration="250" />
   <frame tileid="785" duration="250" />
   <frame tileid="786" duration="250" />
   <frame tileid="787" duration="250" />
  </animation>
 </tile>
 <tile id="788" type="stream_m247">
  <animation>
   <frame tileid="788" duration="250" />
   <frame tileid="789" duration="250" />
   <frame tileid="790" duration="250" />
   <frame tileid="791" duration="250" />
  </animation>
 </tile>
 <tile id="792" type="stream_m253">
  <animation>
   <frame tileid="792" duration="250" />
   <frame tileid="793" duration="250" />
   <frame tileid="794" duration="250" />
   <frame tileid="795" duration="250" />
  </animation>
 </tile>
 <tile id="796" type="stream_m255" probability="0.125">
  <animation>
   <frame tileid="796" duration="250" />
   <frame tileid="797" duration="250" />
   <frame tileid="798" duration="250" />
   <frame tileid="799" duration="250" />
  </animation>
 </tile>
 <tile id="800" type="stream_base" probability="0.03125" />
 <tile id="801" type="stream_m255_v1" probability="0.125">
  <animation>
   <frame tileid="801" duration="250" />
   <frame tileid="802" duration="250" />
   <frame tileid="803" duration="250" />
   <frame tileid="804" duration="250" />
  </animation>
 </tile>
 <tile id="805" type="stream_m255_v2" probability="0.125">
  <animation>
   <frame tileid="805" duration="250" />
   <frame tileid="806" duration="250" />
   <frame tileid="807" duration="250" />
   <frame tileid="808" duration="250" />
  </animation>
 </tile>
 <tile id="809" type="stream_m255_v3" probability="0.125">
  <animation>
   <frame tileid="809" duration="250" />
   <frame tileid="810" duration="250" />
   <frame tileid="811" duration="250" />
   <frame tileid="812" duration="250" />
  </animation>
 </tile>
 <tile id="816" type="stream_m255_v4" probability="0.125">
  <animation>
   <frame tileid="816" duration="250" />
   <frame tileid="817" duration="250" />
   <frame tileid="818" duration="250" />
   <frame tileid="819" duration="250" />
  </animation>
 </tile>
 <tile id="820" type="stream_m255_v5" probability="0.125">
  <animation>
   <frame tileid="820" duration="250" />
   <frame tileid="821" duration="250" />
   <frame tileid="822" duration="250" />
   <frame tileid="823" duration="250" />
  </animation>
 </tile>
 <tile id="824" type="stream_m255_v6" probability="0.125">
  <animation>
   <frame tileid="824" duration="250" />
   <frame tileid="825" duration="250" />
   <frame tileid="826" duration="250" />
   <frame tileid="827" duration="250" />
  </animation>
 </tile>
 <tile id="828" type="stream_m255_v7" probability="0.125">
  <animation>
   <frame tileid="828" duration="250" />
   <frame tileid="829" duration="250" />
   <frame tileid="830" duration="250" />
   <frame tileid="831" duration="250" />
  </animation>
 </tile>
 <tile id="832" type="froth" probability="0.125">
  <animation>
   <frame tileid="832" duration="83" />
   <frame tileid="833" duration="83" />
   <frame tileid="834" duration="84" />
   <frame tileid="835" duration="83" />
   <frame tileid="836" duration="83" />
   <frame tileid="837" duration="84" />
   <frame tileid="838" duration="83" />
   <frame tileid="839" duration="84" />
  </animation>
 </tile>
 <tile id="840" type="froth_v1" probability="0.125">
  <animation>
   <frame tileid="840" duration="83" />
   <frame tileid="841" duration="83" />
   <frame tileid="842" duration="84" />
   <frame tileid="843" duration="83" />
   <frame tileid="844" duration="83" />
   <frame tileid="845" duration="84" />
   <frame tileid="846" duration="83" />
   <frame tileid="847" duration="84" />
  </animation>
 </tile>
 <tile id="848" type="froth_v2" probability="0.125">
  <animation>
   <frame tileid="848" duration="83" />
   <frame tileid="849" duration="83" />
   <frame tileid="850" duration="84" />
   <frame tileid="851" duration="83" />
   <frame tileid="852" duration="83" />
   <frame tileid="853" duration="84" />
   <frame tileid="854" duration="83" />
   <frame tileid="855" duration="84" />
  </animation>
 </tile>
 <tile id="856" type="froth_v3" probability="0.125">
  <animation>
   <frame tileid="856" duration="83" />
   <frame tileid="857" duration="83" />
   <frame tileid="858" duration="84" />
   <frame tileid="859" duration="83" />
   <frame tileid="860" duration="83" />
   <frame tileid="861" duration="84" />
   <frame tileid="862" duration="83" />
   <frame tileid="863" duration="84" />
  </animation>
 </tile>
 <tile id="864" type="froth_v4" probability="0.125">
  <animation>
   <frame tileid="864" duration="83" />
   <frame tileid="865" duration="83" />
   <frame tileid="866" duration="84" />
   <frame tileid="867" duration="83" />
   <frame tileid="868" duration="83" />
   <frame tileid="869" duration="84" />
   <frame tileid="870" duration="83" />
   <frame tileid="871" duration="84" />
  </animation>
 </tile>
 <tile id="872" type="froth_v5" probability="0.125">
  <animation>
   <frame tileid="872" duration="83" />
   <frame tileid="873" duration="83" />
   <frame tileid="874" duration="84" />
   <frame tileid="875" duration="83" />
   <frame tileid="876" duration="83" />
   <frame tileid="877" duration="84" />
   <frame tileid="878" duration="83" />
   <frame tileid="879" duration="84" />
  </animation>
 </tile>
 <tile id="880" type="froth_v6" probability="0.125">
  <animation>
   <frame tileid="880" duration="83" />
   <frame tileid="881" duration="83" />
   <frame tileid="882" duration="84" />
   <frame tileid="883" duration="83" />
   <frame tileid="884" duration="83" />
   <frame tileid="885" duration="84" />
   <frame tileid="886" duration="83" />
   <frame tileid="887" duration="84" />
  </animation>
 </tile>
 <tile id="888" type="froth_v7" probability="0.125">
  <animation>
   <frame tileid="888" duration="83" />
   <frame tileid="889" duration="83" />
   <frame tileid="890" duration="84" />
   <frame tileid="891" duration="83" />
   <frame tileid="892" duration="83" />
   <frame tileid="893" duration="84" />
   <frame tileid="894" duration="83" />
   <frame tileid="895" duration="84" />
  </animation>
 </tile>
 <tile id="896" type="bridge" />
 <tile id="897" type="upland_m0" probability="0" />
 <tile id="898" type="upland_m1" />
 <tile id="899" type="upland_m4" />
 <tile id="900" type="upland_m5" />
 <tile id="901" type="upland_m7" />
 <tile id="902" type="upland_m16" />
 <tile id="903" type="upland_m17" />
 <tile id="904" type="upland_m20" />
 <tile id="905" type="upland_m21" />
 <tile id="906" type="upland_m23" />
 <tile id="907" type="upland_m28" />
 <tile id="908" type="upland_m29" />
 <tile id="909" type="upland_m31" />
 <tile id="910" type="upland_m64" />
 <tile id="911" type="upland_m65" />
 <tile id="912" type="upland_m68" />
 <tile id="913" type="upland_m69" />
 <tile id="914" type="upland_m71" />
 <tile id="915" type="upland_m80" />
 <tile id="916" type="upland_m81" />
 <tile id="917" type="upland_m84" />
 <tile id="918" type="upland_m85" />
 <tile id="919" type="upland_m87" />
 <tile id="920" type="upland_m92" />
 <tile id="921" type="upland_m93" />
 <tile id="922" type="upland_m95" />
 <tile id="923" type="upland_m112" />
 <tile id="924" type="upland_m113" />
 <tile id="925" type="upland_m116" />
 <tile id="926" type="upland_m117" />
 <tile id="927" type="upland_m119" />
 <tile id="928" type="upland_m124" />
 <tile id="929" type="upland_m125" />
 <tile id="930" type="upland_m127" />
 <tile id="931" type="upland_m193" />
 <tile id="932" type="upland_m197" />
 <tile id="933" type="upland_m199" />
 <tile id="934" type="upland_m209" />
 <tile id="935" type="upland_m213" />
 <tile id="936" type="upland_m215" />
 <tile id="937" type="upland_m221" />
 <tile id="938" type="upland_m223" />
 <tile id="939" type="upland_m241" />
 <tile id="940" type="upland_m245" />
 <tile id="941" type="upland_m247" />
 <tile id="942" type="upland_m253" />
 <tile id="943" type="upland_m255" probability="0.125" />
 <tile id="944" type="upland_base" />
 <tile id="945" type="upland_m255_v1" probability="0.125" />
 <tile id="946" type="upland_m255_v2" probability="0.125" />
 <tile id="947" type="upland_m255_v3" probability="0.125" />
 <tile id="948" type="upland_m255_v4" probability="0.125" />
 <tile id="949" type="upland_m255_v5" probability="0.125" />
 <tile id="950" type="upland_m255_v6" probability="0.125" />
 <tile id="951" type="upland_m255_v7" probability="0.125" />
 <wangsets>
  <wangset name="blob47" type="mixed" tile="-1">
   <wangcolor name="deep" color="#3a82cc" tile="0" probability="1" />
   <wangcolor name="shallows" color="#5fb2e6" tile="216" probability="1" />
   <wangcolor name="beach" color="#cf9a5c" tile="436" probability="1" />
   <wangcolor name="transparent" color="#ffffff" tile="437" probability="1" />
   <wangcolor name="turf" color="#62b046" tile="491" probability="1" />
   <wangcolor name="path" color="#ab6e45" tile="546" probability="1" />
   <wangcolor name="court" color="#99827a" tile="601" probability="1" />
   <wangcolor name="stream" color="#5fb2e6" tile="796" probability="1" />
   <wangcolor name="froth" color="#d2f2f6" tile="832" probability="1" />
   <wangcolor name="upland" color="#9ccf56" tile="943" probability="1" />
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
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="224" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="228" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="232" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="236" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="240" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="244" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="248" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="252" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="256" wangid="3,4,4,4,4,4,4,4" />
   <wangtile tileid="260" wangid="4,4,3,4,4,4,4,4" />
   <wangtile tileid="264" wangid="3,4,3,4,4,4,4,4" />
   <wangtile tileid="268" wangid="3,3,3,4,4,4,4,4" />
   <wangtile tileid="272" wangid="4,4,4,4,3,4,4,4" />
   <wangtile tileid="276" wangid="3,4,4,4,3,4,4,4" />
   <wangtile tileid="280" wangid="4,4,3,4,3,4,4,4" />
   <wangtile tileid="284" wangid="3,4,3,4,3,4,4,4" />
   <wangtile tileid="288" wangid="3,3,3,4,3,4,4,4" />
   <wangtile tileid="292" wangid="4,4,3,3,3,4,4,4" />
   <wangtile tileid="296" wangid="3,4,3,3,3,4,4,4" />
   <wangtile tileid="300" wangid="3,3,3,3,3,4,4,4" />
   <wangtile tileid="304" wangid="4,4,4,4,4,4,3,4" />
   <wangtile tileid="308" wangid="3,4,4,4,4,4,3,4" />
   <wangtile tileid="312" wangid="4,4,3,4,4,4,3,4" />
   <wangtile tileid="316" wangid="3,4,3,4,4,4,3,4" />
   <wangtile tileid="320" wangid="3,3,3,4,4,4,3,4" />
   <wangtile tileid="324" wangid="4,4,4,4,3,4,3,4" />
   <wangtile tileid="328" wangid="3,4,4,4,3,4,3,4" />
   <wangtile tileid="332" wangid="4,4,3,4,3,4,3,4" />
   <wangtile tileid="336" wangid="3,4,3,4,3,4,3,4" />
   <wangtile tileid="340" wangid="3,3,3,4,3,4,3,4" />
   <wangtile tileid="344" wangid="4,4,3,3,3,4,3,4" />
   <wangtile tileid="348" wangid="3,4,3,3,3,4,3,4" />
   <wangtile tileid="352" wangid="3,3,3,3,3,4,3,4" />
   <wangtile tileid="356" wangid="4,4,4,4,3,3,3,4" />
   <wangtile tileid="360" wangid="3,4,4,4,3,3,3,4" />
   <wangtile tileid="364" wangid="4,4,3,4,3,3,3,4" />
   <wangtile tileid="368" wangid="3,4,3,4,3,3,3,4" />
   <wangtile tileid="372" wangid="3,3,3,4,3,3,3,4" />
   <wangtile tileid="376" wangid="4,4,3,3,3,3,3,4" />
   <wangtile tileid="380" wangid="3,4,3,3,3,3,3,4" />
   <wangtile tileid="384" wangid="3,3,3,3,3,3,3,4" />
   <wangtile tileid="388" wangid="3,4,4,4,4,4,3,3" />
   <wangtile tileid="392" wangid="3,4,3,4,4,4,3,3" />
   <wangtile tileid="396" wangid="3,3,3,4,4,4,3,3" />
   <wangtile tileid="400" wangid="3,4,4,4,3,4,3,3" />
   <wangtile tileid="404" wangid="3,4,3,4,3,4,3,3" />
   <wangtile tileid="408" wangid="3,3,3,4,3,4,3,3" />
   <wangtile tileid="412" wangid="3,4,3,3,3,4,3,3" />
   <wangtile tileid="416" wangid="3,3,3,3,3,4,3,3" />
   <wangtile tileid="420" wangid="3,4,4,4,3,3,3,3" />
   <wangtile tileid="424" wangid="3,4,3,4,3,3,3,3" />
   <wangtile tileid="428" wangid="3,3,3,4,3,3,3,3" />
   <wangtile tileid="432" wangid="3,4,3,3,3,3,3,3" />
   <wangtile tileid="436" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="437" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="438" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="439" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="440" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="441" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="442" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="443" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="444" wangid="3,3,3,3,3,3,3,3" />
   <wangtile tileid="445" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="446" wangid="5,4,4,4,4,4,4,4" />
   <wangtile tileid="447" wangid="4,4,5,4,4,4,4,4" />
   <wangtile tileid="448" wangid="5,4,5,4,4,4,4,4" />
   <wangtile tileid="449" wangid="5,5,5,4,4,4,4,4" />
   <wangtile tileid="450" wangid="4,4,4,4,5,4,4,4" />
   <wangtile tileid="451" wangid="5,4,4,4,5,4,4,4" />
   <wangtile tileid="452" wangid="4,4,5,4,5,4,4,4" />
   <wangtile tileid="453" wangid="5,4,5,4,5,4,4,4" />
   <wangtile tileid="454" wangid="5,5,5,4,5,4,4,4" />
   <wangtile tileid="455" wangid="4,4,5,5,5,4,4,4" />
   <wangtile tileid="456" wangid="5,4,5,5,5,4,4,4" />
   <wangtile tileid="457" wangid="5,5,5,5,5,4,4,4" />
   <wangtile tileid="458" wangid="4,4,4,4,4,4,5,4" />
   <wangtile tileid="459" wangid="5,4,4,4,4,4,5,4" />
   <wangtile tileid="460" wangid="4,4,5,4,4,4,5,4" />
   <wangtile tileid="461" wangid="5,4,5,4,4,4,5,4" />
   <wangtile tileid="462" wangid="5,5,5,4,4,4,5,4" />
   <wangtile tileid="463" wangid="4,4,4,4,5,4,5,4" />
   <wangtile tileid="464" wangid="5,4,4,4,5,4,5,4" />
   <wangtile tileid="465" wangid="4,4,5,4,5,4,5,4" />
   <wangtile tileid="466" wangid="5,4,5,4,5,4,5,4" />
   <wangtile tileid="467" wangid="5,5,5,4,5,4,5,4" />
   <wangtile tileid="468" wangid="4,4,5,5,5,4,5,4" />
   <wangtile tileid="469" wangid="5,4,5,5,5,4,5,4" />
   <wangtile tileid="470" wangid="5,5,5,5,5,4,5,4" />
   <wangtile tileid="471" wangid="4,4,4,4,5,5,5,4" />
   <wangtile tileid="472" wangid="5,4,4,4,5,5,5,4" />
   <wangtile tileid="473" wangid="4,4,5,4,5,5,5,4" />
   <wangtile tileid="474" wangid="5,4,5,4,5,5,5,4" />
   <wangtile tileid="475" wangid="5,5,5,4,5,5,5,4" />
   <wangtile tileid="476" wangid="4,4,5,5,5,5,5,4" />
   <wangtile tileid="477" wangid="5,4,5,5,5,5,5,4" />
   <wangtile tileid="478" wangid="5,5,5,5,5,5,5,4" />
   <wangtile tileid="479" wangid="5,4,4,4,4,4,5,5" />
   <wangtile tileid="480" wangid="5,4,5,4,4,4,5,5" />
   <wangtile tileid="481" wangid="5,5,5,4,4,4,5,5" />
   <wangtile tileid="482" wangid="5,4,4,4,5,4,5,5" />
   <wangtile tileid="483" wangid="5,4,5,4,5,4,5,5" />
   <wangtile tileid="484" wangid="5,5,5,4,5,4,5,5" />
   <wangtile tileid="485" wangid="5,4,5,5,5,4,5,5" />
   <wangtile tileid="486" wangid="5,5,5,5,5,4,5,5" />
   <wangtile tileid="487" wangid="5,4,4,4,5,5,5,5" />
   <wangtile tileid="488" wangid="5,4,5,4,5,5,5,5" />
   <wangtile tileid="489" wangid="5,5,5,4,5,5,5,5" />
   <wangtile tileid="490" wangid="5,4,5,5,5,5,5,5" />
   <wangtile tileid="491" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="492" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="493" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="494" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="495" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="496" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="497" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="498" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="499" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="500" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="501" wangid="6,5,5,5,5,5,5,5" />
   <wangtile tileid="502" wangid="5,5,6,5,5,5,5,5" />
   <wangtile tileid="503" wangid="6,5,6,5,5,5,5,5" />
   <wangtile tileid="504" wangid="6,6,6,5,5,5,5,5" />
   <wangtile tileid="505" wangid="5,5,5,5,6,5,5,5" />
   <wangtile tileid="506" wangid="6,5,5,5,6,5,5,5" />
   <wangtile tileid="507" wangid="5,5,6,5,6,5,5,5" />
   <wangtile tileid="508" wangid="6,5,6,5,6,5,5,5" />
   <wangtile tileid="509" wangid="6,6,6,5,6,5,5,5" />
   <wangtile tileid="510" wangid="5,5,6,6,6,5,5,5" />
   <wangtile tileid="511" wangid="6,5,6,6,6,5,5,5" />
   <wangtile tileid="512" wangid="6,6,6,6,6,5,5,5" />
   <wangtile tileid="513" wangid="5,5,5,5,5,5,6,5" />
   <wangtile tileid="514" wangid="6,5,5,5,5,5,6,5" />
   <wangtile tileid="515" wangid="5,5,6,5,5,5,6,5" />
   <wangtile tileid="516" wangid="6,5,6,5,5,5,6,5" />
   <wangtile tileid="517" wangid="6,6,6,5,5,5,6,5" />
   <wangtile tileid="518" wangid="5,5,5,5,6,5,6,5" />
   <wangtile tileid="519" wangid="6,5,5,5,6,5,6,5" />
   <wangtile tileid="520" wangid="5,5,6,5,6,5,6,5" />
   <wangtile tileid="521" wangid="6,5,6,5,6,5,6,5" />
   <wangtile tileid="522" wangid="6,6,6,5,6,5,6,5" />
   <wangtile tileid="523" wangid="5,5,6,6,6,5,6,5" />
   <wangtile tileid="524" wangid="6,5,6,6,6,5,6,5" />
   <wangtile tileid="525" wangid="6,6,6,6,6,5,6,5" />
   <wangtile tileid="526" wangid="5,5,5,5,6,6,6,5" />
   <wangtile tileid="527" wangid="6,5,5,5,6,6,6,5" />
   <wangtile tileid="528" wangid="5,5,6,5,6,6,6,5" />
   <wangtile tileid="529" wangid="6,5,6,5,6,6,6,5" />
   <wangtile tileid="530" wangid="6,6,6,5,6,6,6,5" />
   <wangtile tileid="531" wangid="5,5,6,6,6,6,6,5" />
   <wangtile tileid="532" wangid="6,5,6,6,6,6,6,5" />
   <wangtile tileid="533" wangid="6,6,6,6,6,6,6,5" />
   <wangtile tileid="534" wangid="6,5,5,5,5,5,6,6" />
   <wangtile tileid="535" wangid="6,5,6,5,5,5,6,6" />
   <wangtile tileid="536" wangid="6,6,6,5,5,5,6,6" />
   <wangtile tileid="537" wangid="6,5,5,5,6,5,6,6" />
   <wangtile tileid="538" wangid="6,5,6,5,6,5,6,6" />
   <wangtile tileid="539" wangid="6,6,6,5,6,5,6,6" />
   <wangtile tileid="540" wangid="6,5,6,6,6,5,6,6" />
   <wangtile tileid="541" wangid="6,6,6,6,6,5,6,6" />
   <wangtile tileid="542" wangid="6,5,5,5,6,6,6,6" />
   <wangtile tileid="543" wangid="6,5,6,5,6,6,6,6" />
   <wangtile tileid="544" wangid="6,6,6,5,6,6,6,6" />
   <wangtile tileid="545" wangid="6,5,6,6,6,6,6,6" />
   <wangtile tileid="546" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="547" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="548" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="549" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="550" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="551" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="552" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="553" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="554" wangid="6,6,6,6,6,6,6,6" />
   <wangtile tileid="555" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="556" wangid="7,5,5,5,5,5,5,5" />
   <wangtile tileid="557" wangid="5,5,7,5,5,5,5,5" />
   <wangtile tileid="558" wangid="7,5,7,5,5,5,5,5" />
   <wangtile tileid="559" wangid="7,7,7,5,5,5,5,5" />
   <wangtile tileid="560" wangid="5,5,5,5,7,5,5,5" />
   <wangtile tileid="561" wangid="7,5,5,5,7,5,5,5" />
   <wangtile tileid="562" wangid="5,5,7,5,7,5,5,5" />
   <wangtile tileid="563" wangid="7,5,7,5,7,5,5,5" />
   <wangtile tileid="564" wangid="7,7,7,5,7,5,5,5" />
   <wangtile tileid="565" wangid="5,5,7,7,7,5,5,5" />
   <wangtile tileid="566" wangid="7,5,7,7,7,5,5,5" />
   <wangtile tileid="567" wangid="7,7,7,7,7,5,5,5" />
   <wangtile tileid="568" wangid="5,5,5,5,5,5,7,5" />
   <wangtile tileid="569" wangid="7,5,5,5,5,5,7,5" />
   <wangtile tileid="570" wangid="5,5,7,5,5,5,7,5" />
   <wangtile tileid="571" wangid="7,5,7,5,5,5,7,5" />
   <wangtile tileid="572" wangid="7,7,7,5,5,5,7,5" />
   <wangtile tileid="573" wangid="5,5,5,5,7,5,7,5" />
   <wangtile tileid="574" wangid="7,5,5,5,7,5,7,5" />
   <wangtile tileid="575" wangid="5,5,7,5,7,5,7,5" />
   <wangtile tileid="576" wangid="7,5,7,5,7,5,7,5" />
   <wangtile tileid="577" wangid="7,7,7,5,7,5,7,5" />
   <wangtile tileid="578" wangid="5,5,7,7,7,5,7,5" />
   <wangtile tileid="579" wangid="7,5,7,7,7,5,7,5" />
   <wangtile tileid="580" wangid="7,7,7,7,7,5,7,5" />
   <wangtile tileid="581" wangid="5,5,5,5,7,7,7,5" />
   <wangtile tileid="582" wangid="7,5,5,5,7,7,7,5" />
   <wangtile tileid="583" wangid="5,5,7,5,7,7,7,5" />
   <wangtile tileid="584" wangid="7,5,7,5,7,7,7,5" />
   <wangtile tileid="585" wangid="7,7,7,5,7,7,7,5" />
   <wangtile tileid="586" wangid="5,5,7,7,7,7,7,5" />
   <wangtile tileid="587" wangid="7,5,7,7,7,7,7,5" />
   <wangtile tileid="588" wangid="7,7,7,7,7,7,7,5" />
   <wangtile tileid="589" wangid="7,5,5,5,5,5,7,7" />
   <wangtile tileid="590" wangid="7,5,7,5,5,5,7,7" />
   <wangtile tileid="591" wangid="7,7,7,5,5,5,7,7" />
   <wangtile tileid="592" wangid="7,5,5,5,7,5,7,7" />
   <wangtile tileid="593" wangid="7,5,7,5,7,5,7,7" />
   <wangtile tileid="594" wangid="7,7,7,5,7,5,7,7" />
   <wangtile tileid="595" wangid="7,5,7,7,7,5,7,7" />
   <wangtile tileid="596" wangid="7,7,7,7,7,5,7,7" />
   <wangtile tileid="597" wangid="7,5,5,5,7,7,7,7" />
   <wangtile tileid="598" wangid="7,5,7,5,7,7,7,7" />
   <wangtile tileid="599" wangid="7,7,7,5,7,7,7,7" />
   <wangtile tileid="600" wangid="7,5,7,7,7,7,7,7" />
   <wangtile tileid="601" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="602" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="603" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="604" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="605" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="606" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="607" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="608" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="609" wangid="7,7,7,7,7,7,7,7" />
   <wangtile tileid="610" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="614" wangid="8,5,5,5,5,5,5,5" />
   <wangtile tileid="618" wangid="5,5,8,5,5,5,5,5" />
   <wangtile tileid="624" wangid="8,5,8,5,5,5,5,5" />
   <wangtile tileid="628" wangid="8,8,8,5,5,5,5,5" />
   <wangtile tileid="632" wangid="5,5,5,5,8,5,5,5" />
   <wangtile tileid="636" wangid="8,5,5,5,8,5,5,5" />
   <wangtile tileid="640" wangid="5,5,8,5,8,5,5,5" />
   <wangtile tileid="644" wangid="8,5,8,5,8,5,5,5" />
   <wangtile tileid="648" wangid="8,8,8,5,8,5,5,5" />
   <wangtile tileid="652" wangid="5,5,8,8,8,5,5,5" />
   <wangtile tileid="656" wangid="8,5,8,8,8,5,5,5" />
   <wangtile tileid="660" wangid="8,8,8,8,8,5,5,5" />
   <wangtile tileid="664" wangid="5,5,5,5,5,5,8,5" />
   <wangtile tileid="668" wangid="8,5,5,5,5,5,8,5" />
   <wangtile tileid="672" wangid="5,5,8,5,5,5,8,5" />
   <wangtile tileid="676" wangid="8,5,8,5,5,5,8,5" />
   <wangtile tileid="680" wangid="8,8,8,5,5,5,8,5" />
   <wangtile tileid="684" wangid="5,5,5,5,8,5,8,5" />
   <wangtile tileid="688" wangid="8,5,5,5,8,5,8,5" />
   <wangtile tileid="692" wangid="5,5,8,5,8,5,8,5" />
   <wangtile tileid="696" wangid="8,5,8,5,8,5,8,5" />
   <wangtile tileid="700" wangid="8,8,8,5,8,5,8,5" />
   <wangtile tileid="704" wangid="5,5,8,8,8,5,8,5" />
   <wangtile tileid="708" wangid="8,5,8,8,8,5,8,5" />
   <wangtile tileid="712" wangid="8,8,8,8,8,5,8,5" />
   <wangtile tileid="716" wangid="5,5,5,5,8,8,8,5" />
   <wangtile tileid="720" wangid="8,5,5,5,8,8,8,5" />
   <wangtile tileid="724" wangid="5,5,8,5,8,8,8,5" />
   <wangtile tileid="728" wangid="8,5,8,5,8,8,8,5" />
   <wangtile tileid="732" wangid="8,8,8,5,8,8,8,5" />
   <wangtile tileid="736" wangid="5,5,8,8,8,8,8,5" />
   <wangtile tileid="740" wangid="8,5,8,8,8,8,8,5" />
   <wangtile tileid="744" wangid="8,8,8,8,8,8,8,5" />
   <wangtile tileid="748" wangid="8,5,5,5,5,5,8,8" />
   <wangtile tileid="752" wangid="8,5,8,5,5,5,8,8" />
   <wangtile tileid="756" wangid="8,8,8,5,5,5,8,8" />
   <wangtile tileid="760" wangid="8,5,5,5,8,5,8,8" />
   <wangtile tileid="764" wangid="8,5,8,5,8,5,8,8" />
   <wangtile tileid="768" wangid="8,8,8,5,8,5,8,8" />
   <wangtile tileid="772" wangid="8,5,8,8,8,5,8,8" />
   <wangtile tileid="776" wangid="8,8,8,8,8,5,8,8" />
   <wangtile tileid="780" wangid="8,5,5,5,8,8,8,8" />
   <wangtile tileid="784" wangid="8,5,8,5,8,8,8,8" />
   <wangtile tileid="788" wangid="8,8,8,5,8,8,8,8" />
   <wangtile tileid="792" wangid="8,5,8,8,8,8,8,8" />
   <wangtile tileid="796" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="800" wangid="5,5,5,5,5,5,5,5" />
   <wangtile tileid="801" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="805" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="809" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="816" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="820" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="824" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="828" wangid="8,8,8,8,8,8,8,8" />
   <wangtile tileid="832" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="840" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="848" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="856" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="864" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="872" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="880" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="888" wangid="9,9,9,9,9,9,9,9" />
   <wangtile tileid="897" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="898" wangid="10,4,4,4,4,4,4,4" />
   <wangtile tileid="899" wangid="4,4,10,4,4,4,4,4" />
   <wangtile tileid="900" wangid="10,4,10,4,4,4,4,4" />
   <wangtile tileid="901" wangid="10,10,10,4,4,4,4,4" />
   <wangtile tileid="902" wangid="4,4,4,4,10,4,4,4" />
   <wangtile tileid="903" wangid="10,4,4,4,10,4,4,4" />
   <wangtile tileid="904" wangid="4,4,10,4,10,4,4,4" />
   <wangtile tileid="905" wangid="10,4,10,4,10,4,4,4" />
   <wangtile tileid="906" wangid="10,10,10,4,10,4,4,4" />
   <wangtile tileid="907" wangid="4,4,10,10,10,4,4,4" />
   <wangtile tileid="908" wangid="10,4,10,10,10,4,4,4" />
   <wangtile tileid="909" wangid="10,10,10,10,10,4,4,4" />
   <wangtile tileid="910" wangid="4,4,4,4,4,4,10,4" />
   <wangtile tileid="911" wangid="10,4,4,4,4,4,10,4" />
   <wangtile tileid="912" wangid="4,4,10,4,4,4,10,4" />
   <wangtile tileid="913" wangid="10,4,10,4,4,4,10,4" />
   <wangtile tileid="914" wangid="10,10,10,4,4,4,10,4" />
   <wangtile tileid="915" wangid="4,4,4,4,10,4,10,4" />
   <wangtile tileid="916" wangid="10,4,4,4,10,4,10,4" />
   <wangtile tileid="917" wangid="4,4,10,4,10,4,10,4" />
   <wangtile tileid="918" wangid="10,4,10,4,10,4,10,4" />
   <wangtile tileid="919" wangid="10,10,10,4,10,4,10,4" />
   <wangtile tileid="920" wangid="4,4,10,10,10,4,10,4" />
   <wangtile tileid="921" wangid="10,4,10,10,10,4,10,4" />
   <wangtile tileid="922" wangid="10,10,10,10,10,4,10,4" />
   <wangtile tileid="923" wangid="4,4,4,4,10,10,10,4" />
   <wangtile tileid="924" wangid="10,4,4,4,10,10,10,4" />
   <wangtile tileid="925" wangid="4,4,10,4,10,10,10,4" />
   <wangtile tileid="926" wangid="10,4,10,4,10,10,10,4" />
   <wangtile tileid="927" wangid="10,10,10,4,10,10,10,4" />
   <wangtile tileid="928" wangid="4,4,10,10,10,10,10,4" />
   <wangtile tileid="929" wangid="10,4,10,10,10,10,10,4" />
   <wangtile tileid="930" wangid="10,10,10,10,10,10,10,4" />
   <wangtile tileid="931" wangid="10,4,4,4,4,4,10,10" />
   <wangtile tileid="932" wangid="10,4,10,4,4,4,10,10" />
   <wangtile tileid="933" wangid="10,10,10,4,4,4,10,10" />
   <wangtile tileid="934" wangid="10,4,4,4,10,4,10,10" />
   <wangtile tileid="935" wangid="10,4,10,4,10,4,10,10" />
   <wangtile tileid="936" wangid="10,10,10,4,10,4,10,10" />
   <wangtile tileid="937" wangid="10,4,10,10,10,4,10,10" />
   <wangtile tileid="938" wangid="10,10,10,10,10,4,10,10" />
   <wangtile tileid="939" wangid="10,4,4,4,10,10,10,10" />
   <wangtile tileid="940" wangid="10,4,10,4,10,10,10,10" />
   <wangtile tileid="941" wangid="10,10,10,4,10,10,10,10" />
   <wangtile tileid="942" wangid="10,4,10,10,10,10,10,10" />
   <wangtile tileid="943" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="944" wangid="4,4,4,4,4,4,4,4" />
   <wangtile tileid="945" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="946" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="947" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="948" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="949" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="950" wangid="10,10,10,10,10,10,10,10" />
   <wangtile tileid="951" wangid="10,10,10,10,10,10,10,10" />
  </wangset>
 </wangsets>
</tileset>
