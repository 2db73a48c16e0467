<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridworld">
    <comment>GridWorld world</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridworld"/>
    <glob pattern="*.gridworld"/>
  </mime-type>
</mime-info>
