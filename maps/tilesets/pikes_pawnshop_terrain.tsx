<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pikes_pawnshop_terrain" tilewidth="32" tileheight="32" tilecount="176" columns="4">
 <image width="128" height="1408" source="../../assets/art/pikes_pawnshop/terrain.png"/>
</tileset>
