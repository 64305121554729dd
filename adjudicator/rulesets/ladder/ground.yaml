# The terrain that each territory card puts on the table.
Wizard's Tower: a lone tower on a hill
Sacred Grove: a ring of old trees round a standing stone
Shrine: a wayside shrine inside a low wall
Temple: a temple with an open court before it
Village: a few cottages among hedged fields
Town: streets of houses along one flank
Road: a road from one table edge to the other
River: a river with two fords
Bridge: a river with one bridge
Silver Mine: a pithead among spoil heaps
Gold Mine: a stockaded mine in a hillside
Mountain Pass: cliffs down both flanks
Mountain: steep hills and scree
Forest: thick woods with a clearing
Ruins: broken walls and fallen columns
Capital: a city gate and its walls on the defender's edge
