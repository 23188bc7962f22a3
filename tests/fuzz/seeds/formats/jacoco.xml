<report name="r"><package name="shop"><sourcefile name="Cart.java"><line nr="1" mi="0" ci="2" mb="1" cb="1"/></sourcefile></package><counter type="LINE" missed="0" covered="1"/></report>
