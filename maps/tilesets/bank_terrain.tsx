<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bank_terrain" tilewidth="32" tileheight="32" tilecount="640" columns="32">
 <image source="../../assets/art/bank_terrain.png" width="1024" height="640"/>
</tileset>
