# `taps` counts those that are running.
common
    once arrive
        set taps 0
        goal Get the hose from the shed at the east end. Ask Mr Quill how.
        checkpoint
    on ascend
        goto town at from-garden
    on enter oddie
        speaker Mrs Oddie
        say Follow each line of straw from the match. Cut every one that gets to the tree, and leave one to the shed.

    on enter quill if is tree-burnt
        say He was picking the stones out of the ash, and did not look up.
    on enter quill if is quill-sworn
        speaker Mr Quill
        say I've taken cuttings. Don't tell her.
    on enter quill if not any thorns
        speaker Mr Quill
        choose quill "Not a leaf singed," he said. "You may have one question."
        option say Will you say that there is a fire?
        option age How old is she?
        option roots How deep do her roots go?
    on answer quill say
        speaker Mr Quill
        say There's a mild spell. Was that your question? Have another.
    on answer quill age
        speaker Mr Quill
        say Forty. I spat the stone out myself, and she went straight down like a nail. Ask again.
    on answer quill roots if not is quill-sworn
        everyone
        set quill-sworn
        add sworn 1
        give peach
        speaker Mr Quill
        tell He walked us out of the tree's hearing, and took something from his pocket. It was a root.
            The end was charcoal.

            "She's never fruited better. They do that, when they're dying. She's standing in a fire,
            and I've been telling her it's summer."

            He signed with a dibber, and gave us a peach.
        speaker
        say Witnesses: {=sworn} of 3. Press {quaff} to eat the peach.
    on enter quill
        speaker Mr Quill
        tell "Hose is in the shed. Shed's behind the thorns. You'll have to burn them off, and the
            match here will do it, along the straw.

            "But the straw goes to the Duchess too, in the middle there. There are six taps, and each
            wets its own bed. The tank will run two. Think first. She's all the family I have."
        speaker
        goal Open two taps so that the straw burns the thorns (X) but not the Duchess (&). Then light the match (/).

    on enter match if at straw
        say Not while we were standing in the straw. We should step onto the grass first.
        block
    on enter thorns
        say They had grown over the shed door, as thick as a mattress. They would have to be burnt.
        block
    once turn if not any duchess and not is quill-sworn
        set tree-burnt
        set quill-sworn
        add sworn 1
        tell The Duchess went up like a hat in a gale. "Fire!" screamed Mr Quill. "Fire! Fire!"

            It was not the fire that we had meant, but Clause Nine does not say which. We wrote it
            down. We are not proud of this.
        say Witnesses: {=sworn} of 3.
    once turn if not any duchess and not is tree-burnt
        set tree-burnt
        say The Duchess burned after all. Mr Quill sat down on the path.
    on turn if any thorns and any ash and not any straw-fire
        replace all ash with straw
        replace all spent-match with match
        say The fire had not reached the thorns. Mrs Oddie forked out fresh straw, and set a new match.
    once turn if not any thorns
        say The thorns were gone. Something in the shed began to buzz.
        goal Take the hose from the reel in the shed, at the east end.
    on enter hose-reel if is hose
        say Only the reel was left.
        block
    on enter hose-reel
        everyone
        set hose
        speaker Mrs Oddie
        tell She went over all sixty feet of it with her thumbs. "A fortnight, he said. That was the
            old king." She wound it round herself until only the helmet showed.
        speaker
        goal Have a word with Mr Quill, and go back to town.
        block

    on enter tap-1 if any wet-straw at bed-1
        replace wet-straw with straw at bed-1
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-1 if is taps < 2 and any straw at bed-1
        replace straw with wet-straw at bed-1
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap-2 if any wet-straw at bed-2
        replace wet-straw with straw at bed-2
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-2 if is taps < 2 and any straw at bed-2
        replace straw with wet-straw at bed-2
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap-3 if any wet-straw at bed-3
        replace wet-straw with straw at bed-3
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-3 if is taps < 2 and any straw at bed-3
        replace straw with wet-straw at bed-3
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap-4 if any wet-straw at bed-4
        replace wet-straw with straw at bed-4
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-4 if is taps < 2 and any straw at bed-4
        replace straw with wet-straw at bed-4
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap-5 if any wet-straw at bed-5
        replace wet-straw with straw at bed-5
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-5 if is taps < 2 and any straw at bed-5
        replace straw with wet-straw at bed-5
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap-6 if any wet-straw at bed-6
        replace wet-straw with straw at bed-6
        add taps -1
        say We shut the tap. The bed steamed dry.
        block
    on enter tap-6 if is taps < 2 and any straw at bed-6
        replace straw with wet-straw at bed-6
        add taps 1
        say The bed was soaked. Taps running: {=taps} of 2.
        block
    on enter tap if is taps >= 2
        say It only coughed. The tank runs two taps; one of the others must be shut first.
        block
    on enter tap
        say There was nothing left there to wet.
        block
