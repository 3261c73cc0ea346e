<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="cavern_far" tilewidth="16" tileheight="16" tilecount="832" columns="32">
 <image source="../../../maps/backdrops/cavern_far.png" width="512" height="416"/>
</tileset>
