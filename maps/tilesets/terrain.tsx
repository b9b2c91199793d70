<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="32" tileheight="32" tilecount="768" columns="32">
 <image source="../../assets/art/terrain.png" width="1024" height="768"/>
 <wangsets>
  <wangset name="House wall tops" type="edge" tile="483">
   <wangcolor name="Top" color="#f2c260" tile="483" probability="1"/>
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="416" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="417" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="418" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="419" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="448" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="451" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="480" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="481" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="482" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Cellar wall tops" type="edge" tile="487">
   <wangcolor name="Top" color="#f2c260" tile="487" probability="1"/>
   <wangtile tileid="389" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="390" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="391" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="420" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="421" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="422" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="423" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="452" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="453" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="454" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="455" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="484" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="485" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="486" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="487" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Garden wall tops" type="edge" tile="491">
   <wangcolor name="Top" color="#f2c260" tile="491" probability="1"/>
   <wangtile tileid="393" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="394" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="395" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="424" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="426" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="427" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="456" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="457" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="458" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="459" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="488" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="489" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="490" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="491" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Glasshouse tops" type="edge" tile="495">
   <wangcolor name="Top" color="#f2c260" tile="495" probability="1"/>
   <wangtile tileid="397" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="398" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="399" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="428" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="429" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="430" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="431" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="460" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="461" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="462" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="463" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="492" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="493" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="494" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="495" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
