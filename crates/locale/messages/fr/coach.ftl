### Les mises en garde de l’entraîneur.

coach-loses-by-force = Cela perd de façon forcée, en commençant par { $line }.
coach-had-win = Tu avais un gain forcé. Regarde encore !
coach-had-mate-at-once = Tu pouvais faire échec et mat. Regarde encore !
coach-had-mate = Tu avais un mat en { $count } coups.
coach-allows-mate-at-once = Cela permet un mat immédiat : { $line }.
coach-allows-mate = Cela permet un mat en { $count }, en commençant par { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } en { $from } peut prendre { WORD($piece, form: "your") } en { $square }.
coach-had-material = Là, tu pouvais gagner du matériel.
coach-had-better = Tu avais un bien meilleur coup.
