<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dugan_manse_terrain" tilewidth="32" tileheight="32" tilecount="384" columns="24">
 <image source="../../assets/art/dugan_manse/terrain.png" width="768" height="512"/>
</tileset>
