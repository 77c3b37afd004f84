# The README's picture. With hexwise on the path: vhs demo.tape
Output docs/demo.gif
Require hexwise

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 850
Set Height 500
Set Padding 12
Set Framerate 12
Set TypingSpeed 220ms
Set Theme { "background": "#14161c" }

Hide
Type@1ms "export HEXWISE_HOME=$(mktemp -d) COLORTERM=truecolor LANG=C.UTF-8; "
Type@1ms "hexwise play hexakai:7:..5....0.2..2....34..14..52..514........142...50.; "
Type@1ms "hexwise play hexhive:5:ABBBCAABBCCDAAACCCDEAAEEFFDDEEEEFFFDEEEGGFFHEEGGFFHHIIIFHIIFF"
Enter
Wait+Screen /Hexakai 7 medium/
Show

# Notes, then a hint: where to look, why, and the move.
Sleep 1.2s
Tab 2
Type "p36"
Wait+Screen /notes 3 6/
Tab
Type "136p"
Sleep 600ms
Type "t"
Wait+Screen /t explain/
Sleep 2s
Type "t"
Wait+Screen /Hidden single/
Sleep 4.5s
Type "t"
Sleep 800ms
Type "N"
Sleep 1.8s
Hide
Type "q"
Wait+Screen /Crowns 0 of 9/
Show

# Hexhive, crown by crown.
Sleep 1s
Tab 3
Space
Sleep 500ms
Tab 3
Space
Sleep 500ms
Tab 2
Space
Sleep 300ms
Tab
Space
Tab
Space
Tab
Space
Tab
Space
Tab
Space
Tab
Space
Wait+Screen /Solved/
Sleep 2s

# Themes are tried on the board itself.
Type "w"
Wait+Screen /Themes/
Down@60ms 2
Sleep 1.3s
Down@60ms 5
Sleep 1.3s
Down@60ms 2
Sleep 700ms
Enter
Sleep 1.8s
