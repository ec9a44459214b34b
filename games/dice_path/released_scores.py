"""The difficulty scores that built-in boards were released with, so that a new site agrees with an upgraded one."""

# By the start of the layout's hash. A board whose file changes is measured afresh.
SCORES = {
    "3223f53d5f61": 9,  # Sidestep
    "99ed15db6c81": 13,  # Bow tie
    "6a0eab77f278": 19,  # The ladle
    "edeaceac41ca": 12,  # Hourglass
    "7373dd5eed15": 20,  # Upside down
    "7c027b1331f1": 26,  # Six gates
    "86e4eac9159b": 23,  # Necklace
    "6d2c05d2e0a7": 31,  # Rabbit ears
    "ad5892e5ff4e": 44,  # Three vaults
    "c1bd1dcac48e": 17,  # Rocking chair
    "a395d90b8129": 25,  # Money tree
    "c334ca143786": 55,  # The keep
    "764d40990ae9": 42,  # Vampire bat
    "3d70e2bfbc0f": 45,  # Serpent
    "be1f98f26b10": 47,  # Skull
    "47ab3194608d": 50,  # Anchor
    "bf3884758512": 51,  # Honeycomb
    "4e214e662fe2": 54,  # Space invader
    "4f278a58409a": 57,  # Spider
    "9ab56fc338cc": 59,  # Cogwheel
    "471f7627bfca": 62,  # Windmill
    "0308e31386b3": 65,  # Octopus
    "ed9a7a1ab444": 68,  # Labyrinth
    "a59ed3b5c0fd": 72,  # Dragon’s head
    "24f59c988b0a": 3,  # Up the stairs
    "b7616148acf5": 5,  # Humpback bridge
    "a53096b8e991": 7,  # Little boot
    "f2a2e1dc51d8": 9,  # Top hat
    "e63a5f0c401a": 10,  # Whistle
    "130e2b82b386": 11,  # Mushroom
    "42693a6cdefe": 13,  # Kitten
    "65cab062cb7a": 14,  # See-saw
    "e1c66fd2eb8e": 15,  # Snail
    "df97bd46ea56": 16,  # Little house
    "7959dcd98684": 17,  # Duckling
    "50a55154c4cf": 18,  # Piggy bank
    "bd53fda30891": 18,  # Padlock
    "6df61f05d199": 21,  # Goldfish
    "edb283bb3943": 22,  # Perfume bottle
    "5c680b9ef877": 23,  # Door key
    "7742581e6e94": 26,  # Sweetheart
    "1758c38663e1": 28,  # Diamond ring
    "c840c1559b13": 30,  # Toffee
    "962543950394": 33,  # Crown
    "4d5057e2240f": 35,  # Treasure chest
    "8fc5a0299634": 36,  # Butterfly
    "e1427f7b84db": 39,  # Trophy
    "17cd0699640f": 40,  # Umbrella
}
