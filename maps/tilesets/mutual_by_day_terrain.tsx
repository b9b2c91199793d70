<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mutual_by_day_terrain" tilewidth="32" tileheight="32" tilecount="128" columns="16">
 <image source="../../assets/art/mutual_by_day/terrain.png" width="512" height="256"/>
</tileset>
